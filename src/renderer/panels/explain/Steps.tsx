import { lazy, Suspense } from 'react'
import type { PrintedStep } from './writer/print'

const NotLoaded = () => <p>The worked solution could not be loaded. Reload the page to try again.</p>

/** KaTeX is a tenth of the app, so it waits for the first worked solution. */
const TypesetSteps = lazy(() => import('./TypesetSteps').catch(() => ({ default: NotLoaded })))

export function Steps({ steps }: { steps: readonly PrintedStep[] }) {
  return (
    <Suspense fallback={<div aria-busy />}>
      <TypesetSteps steps={steps} />
    </Suspense>
  )
}
