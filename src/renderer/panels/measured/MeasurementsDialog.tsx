import { lazy, Suspense } from 'react'
import { Dialog } from '../../ui/Dialog'
import { useStore, useWorkspace } from '../../ui/useWorkspace'

const FitForm = lazy(() => import('./FitForm'))

/** The one dialog for positions against time, wherever they come from. */
export function MeasurementsDialog() {
  const { dialog } = useWorkspace()
  const { fitting } = useStore(dialog)

  if (!fitting) return null
  const close = () => dialog.replace({})
  return (
    <Dialog title={`Measured motion: ${fitting.name}`} onClose={close} width={1200}>
      <Suspense>
        <FitForm key={fitting.id} {...fitting} onCancel={close} />
      </Suspense>
    </Dialog>
  )
}
