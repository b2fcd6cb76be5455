import { persist } from 'zustand/middleware'
import { createStore } from 'zustand/vanilla'

export type Dock = 'side' | 'bottom'

export interface DockState {
  readonly open: boolean
  readonly tab: string
  /** In pixels, as it last stood open. */
  readonly size?: number
}

type Layout = Record<Dock, DockState>

/** The two tabbed panels beside the canvas. They come back as they were left. */
export const layoutStore = createStore<Layout>()(
  persist((): Layout => ({ side: { open: true, tab: 'setup' }, bottom: { open: true, tab: 'plots' } }), {
    name: 'layout'
  })
)

export function setDock(dock: Dock, change: Partial<DockState>): void {
  layoutStore.setState((layout) => ({ [dock]: { ...layout[dock], ...change } }))
}
