import { countOf, NOTHING, objectsNow, type Objects } from '../../experiment/edits/objects'
import type { Experiment } from '../../experiment/experiment'
import type { Layout } from './layout'
import { Store } from './store'

/** The selected objects. */
export class Selection extends Store<Objects> {
  constructor(private readonly layout: Layout) {
    super(NOTHING)
  }

  /** It holds indices, and finds its objects again by their ids. */
  follow(now: Experiment, before: Experiment): void {
    this.replace(objectsNow(this.state, before, now))
  }

  /**
   * Notes say "give B more mass", so picking a ball while they show turns to its values, and picking nothing
   * turns back. Explain stays, as it has its own use for a selection.
   */
  showPicked(): void {
    if (countOf(this.state) === 0) this.layout.returnFrom('setup')
    else if (this.layout.state.side.tab === 'notes') this.layout.detourTo('setup')
  }
}
