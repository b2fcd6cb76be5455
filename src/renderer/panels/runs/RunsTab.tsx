import { lazy, Suspense } from 'react'
import { Concealed } from '../results/Concealed'

const RunsViews = lazy(() => import('./RunsViews'))

/** Its tables, forms and lists load when it is first opened. */
export const RunsTab = () => (
  <Concealed>
    <Suspense>
      <RunsViews />
    </Suspense>
  </Concealed>
)
