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

/** The side tabs that detours have left, the latest last. Choosing a tab forgets them. */
let wayBack: readonly string[] = []

export function setDock(dock: Dock, change: Partial<DockState>): void {
  if (dock === 'side' && change.tab) wayBack = []
  layoutStore.setState((layout) => ({ [dock]: { ...layout[dock], ...change } }))
}

export const sideTab = (): string => layoutStore.getState().side.tab

/** Turns the side panel to a tab that the user did not ask for, until `returnFrom`. */
export function detourTo(tab: string): void {
  if (tab === sideTab()) return
  const left = [...wayBack, sideTab()]
  setDock('side', { tab })
  wayBack = left
}

export function returnFrom(tab: string): void {
  if (tab !== sideTab() || wayBack.length === 0) return
  const rest = wayBack.slice(0, -1)
  setDock('side', { tab: wayBack.at(-1) })
  wayBack = rest
}
