import type { Settings } from '../../host/host'
import { Store } from './store'

export type Dock = 'side' | 'bottom'

interface DockState {
  readonly open: boolean
  readonly tab: string
  /** In pixels, as it last stood open. */
  readonly size?: number
  /** The side panel's height, when it lies under the canvas. */
  readonly uprightSize?: number
}

export const FIRST_LAYOUT = { side: { open: true, tab: 'setup' }, bottom: { open: true, tab: 'plots' } }

/** The two tabbed panels beside the canvas. They come back as they were left. */
export class Layout extends Store<Record<Dock, DockState>> {
  /** The side tabs that detours have left, the latest last. Choosing a tab forgets them. */
  private wayBack: readonly string[] = []

  /** The heights, in pixels, that parts of the bottom panel ask for; and whether it has the whole window. */
  readonly room = new Store<{ readonly asks: Readonly<Record<string, number>>; readonly isWhole?: boolean }>({
    asks: {}
  })

  constructor(settings?: Settings) {
    super(FIRST_LAYOUT, settings, 'layout')
  }

  setDock(dock: Dock, change: Partial<DockState>, wayBack: readonly string[] = []): void {
    if (dock === 'side' && change.tab) this.wayBack = wayBack
    if (dock === 'bottom' ? change.open === false : change.tab && wayBack.length === 0)
      this.room.set({ isWhole: false })
    this.set({ [dock]: { ...this.state[dock], ...change } })
  }

  /** Turns the side panel to a tab that the user did not ask for, until `returnFrom`. */
  detourTo(tab: string): void {
    const left = this.state.side.tab
    if (tab !== left) this.setDock('side', { tab }, [...this.wayBack, left])
  }

  returnFrom(tab: string): void {
    if (tab === this.state.side.tab && this.wayBack.length > 0)
      this.setDock('side', { tab: this.wayBack.at(-1) }, this.wayBack.slice(0, -1))
  }
}
