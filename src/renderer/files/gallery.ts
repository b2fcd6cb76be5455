import { createStore } from 'zustand/vanilla'
import type { Example } from '../../experiment/examples/example'
import { setDock } from '../state/layout'
import { openUntitled } from './opening'

export const galleryStore = createStore(() => ({ isOpen: false }))

export const showGallery = (isOpen: boolean): void => galleryStore.setState({ isOpen })

export async function openExample(example: Example): Promise<void> {
  if (!(await openUntitled(example.make()))) return
  showGallery(false)
  setDock('side', { open: true, tab: 'notes' })
}
