import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import type { Workspace } from '../workspace/workspace'
import { Button } from './Button'
import { Form } from './Form'
import { useStore, useWorkspace } from './useWorkspace'
import './Dialog.css'

type DialogName = NonNullable<Workspace['dialog']['state']['open']>

interface Props {
  title: string

  onClose(): void
  /** In pixels, where the window has the room. */
  width?: number
  children: ReactNode
}

/** A sheet over the window. Escape, or a click outside it, closes it. */
export function Dialog({ title, onClose, width = 560, children }: Props) {
  return (
    <ModalOverlay className="dialog-backdrop" isOpen onOpenChange={onClose} isDismissable>
      <Modal className="card dialog-frame" style={{ width }}>
        <AriaDialog className="dialog">
          <Form>
            <div className="row dialog-title">
              <Heading slot="title">{title}</Heading>
              <Button label="Close" icon={X} iconOnly data-cancels onPress={onClose} />
            </div>
            <div className="dialog-body" tabIndex={0} role="group" aria-label={title}>
              {children}
            </div>
          </Form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}

/** One of the workspace's dialogs, which shows while it is the one that is open. */
export function NamedDialog({ name, ...sheet }: { name: DialogName } & Omit<Props, 'onClose'>) {
  const { dialog } = useWorkspace()
  return useStore(dialog).open === name && <Dialog {...sheet} onClose={() => dialog.replace({})} />
}
