import { LayoutGrid } from 'lucide-react'
import { examplesCommand } from '../../commands/file'
import { CommandButton } from '../../ui/CommandButton'
import { Dialog } from '../../ui/Dialog'
import { useStore, useWorkspace } from '../../ui/useWorkspace'
import { Gallery } from './Gallery'

/** Also holds the gallery that the File menu opens, so it must always be mounted. */
export function ExamplesButton() {
  const { dialog } = useWorkspace()
  const isOpen = useStore(dialog).open === 'examples'
  return (
    <>
      <CommandButton command={examplesCommand} label="Examples" icon={LayoutGrid} />
      <Dialog title="Examples" isOpen={isOpen} onClose={() => dialog.replace({})} width={1180}>
        <Gallery />
      </Dialog>
    </>
  )
}
