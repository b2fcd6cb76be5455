import { lazy, Suspense, useState } from 'react'
import { Dialog } from '../../ui/Dialog'
import { useStore, useWorkspace } from '../../ui/useWorkspace'

/** The one dialog for positions against time, wherever they come from. */
export function MeasurementsDialog() {
  const { dialog } = useWorkspace()
  const { fitting } = useStore(dialog)
  const [FitForm] = useState(() => lazy(() => import('./FitForm')))
  if (!fitting) return null
  const close = () => dialog.replace({})
  return (
    <Dialog title={`Measured motion: ${fitting.name}`} isOpen onClose={close} width={1200}>
      <Suspense>
        <FitForm key={fitting.id} {...fitting} onCancel={close} />
      </Suspense>
    </Dialog>
  )
}
