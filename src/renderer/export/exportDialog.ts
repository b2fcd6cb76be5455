import { createStore } from 'zustand/vanilla'
import { pause } from '../run/playback'

export type ExportKind =
  'report' | 'picture' | 'video' | 'samples' | 'collisions' | 'statistics' | 'trajectory' | 'sweep'

/** Which export is asking for its settings. `subject` is the label of the picture to offer first. */
export const exportDialogStore = createStore<{ readonly kind?: ExportKind; readonly subject?: string }>(
  () => ({})
)

export function askAboutExport(kind: ExportKind, subject?: string): void {
  pause()
  exportDialogStore.setState({ kind, subject })
}

export const closeExportDialog = (): void => exportDialogStore.setState({}, true)
