import { LayoutGrid } from 'lucide-react'
import { useStore } from 'zustand'
import { examplesCommand } from '../../commands/file'
import { galleryStore, showGallery } from '../../files/gallery'
import { CommandButton } from '../../ui/CommandButton'
import { Dialog } from '../../ui/Dialog'
import { Gallery } from './Gallery'

/** Also holds the gallery that the File menu opens, so it must always be mounted. */
export function ExamplesButton() {
  const { isOpen } = useStore(galleryStore)
  return (
    <>
      <CommandButton command={examplesCommand} label="Examples" icon={LayoutGrid} />
      <Dialog title="Examples" isOpen={isOpen} onClose={() => showGallery(false)} width={1180}>
        <Gallery />
      </Dialog>
    </>
  )
}
