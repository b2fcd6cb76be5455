import { createStore } from 'zustand/vanilla'
import type { Preview } from '../../experiment/recording/preview'

export interface PreviewState {
  /** Always of the set-up as it is now. */
  readonly preview: Preview | undefined
  /** One is moments away. A canvas that waits for it, and then draws at once, does not blink in a drag. */
  readonly imminent: boolean
}

export const previewStore = createStore<PreviewState>(() => ({ preview: undefined, imminent: false }))
