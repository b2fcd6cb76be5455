import { only } from '../../experiment/edits/objects'
import { starter } from '../../experiment/starter'
import type { Host } from '../../host/host'
import { Digits } from '../numbers/digits'
import { Announcements } from '../state/announcements'
import { inkOf } from '../state/colors'
import type { Opening } from '../state/document'
import { Layout } from '../state/layout'
import { Notices } from '../state/notices'
import { FIRST_SHOWN, firstPreferences, type Shown, type Watching } from '../state/preferences'
import { Store } from '../state/store'
import { Recovery } from './recovery'
import { Workspace } from './workspace'
import { unitsOf } from '../../experiment/shownUnits'

interface Exporting {
  /** From the moment that the user is asked for a name. There is one export at a time. */
  readonly busy: boolean
  readonly work?: { readonly name: string; readonly share?: number; cancel(): void }
}

/** One window: what outlasts a document, and the workspace of the one that is open. */
export class App {
  readonly preferences = new Store(firstPreferences(), this.host.settings, 'preferences')
  readonly show = new Store<Shown>(FIRST_SHOWN, this.host.settings, 'show')
  /** Whether dragged points are drawn to the grid and to other objects. */
  readonly snap = new Store({ snap: true }, this.host.settings, 'snap')
  readonly watching = new Store<Watching>({})
  readonly layout = new Layout(this.host.settings)
  /** For whatever CSS does not colour. */
  readonly theme = new Store({ ink: inkOf(':root') })
  readonly notices = new Notices()
  readonly announcements = new Announcements()
  readonly exporting = new Store<Exporting>({ busy: false })
  readonly recovery: Recovery = new Recovery(this)
  readonly current: Store<{ readonly workspace: Workspace }>
  /** A paste that follows a copy at once must wait for it. */
  copying: Promise<unknown> = Promise.resolve()
  private lastAction: Promise<unknown> = Promise.resolve()

  constructor(readonly host: Host) {
    this.current = new Store({ workspace: new Workspace(this, { experiment: starter }, 0) })
    // The window opens with a ball selected, to show what can be dragged and typed.
    this.workspace.selection.replace(only({ list: 'balls', index: 0 }))
  }

  get workspace(): Workspace {
    return this.current.state.workspace
  }

  get digits(): Digits {
    return new Digits(this.preferences.state.digits, unitsOf(this.workspace.document.experiment))
  }

  /** Puts another document in the window. */
  open(opening: Opening): Workspace {
    const old = this.workspace
    old.dispose()
    this.notices.dismiss(() => true)
    this.announcements.set({ lines: [] })
    this.current.set({ workspace: new Workspace(this, opening, old.number + 1) })
    return this.workspace
  }

  /** Joins something to the open workspace, and to each later one. */
  withEachWorkspace(join: (workspace: Workspace) => void): void {
    join(this.workspace)
    this.current.subscribe(({ workspace }) => join(workspace))
  }

  /** One file action at a time: a save that is overtaken by an open would land in the wrong file. */
  inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
    return (this.lastAction = this.lastAction.then(action, action)) as Promise<Result>
  }
}
