import { createStore } from 'zustand/vanilla'

export type Dock = 'side' | 'bottom'

export interface DockState {
  readonly open: boolean
  readonly tab: string
}

/** The two tabbed panels beside the canvas. */
export const layoutStore = createStore<Record<Dock, DockState>>(() => ({
  side: { open: true, tab: 'setup' },
  bottom: { open: true, tab: 'plots' }
}))

export function setDock(dock: Dock, change: Partial<DockState>): void {
  layoutStore.setState((layout) => ({ [dock]: { ...layout[dock], ...change } }))
}
