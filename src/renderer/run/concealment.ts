import { isSealed } from '../../experiment/assignment/assignment'
import type { Experiment } from '../../experiment/experiment'
import { sameRun } from '../../experiment/setup/alike'
import type { Announcements } from '../state/announcements'
import type { Editing } from '../state/editing/edits'
import { Store } from '../state/store'

/** Whether results are hidden. It is `Results` that then keeps them back. */
export class Concealment extends Store<{ readonly concealed: boolean }> {
  constructor(
    private readonly editing: Editing,
    private readonly announcements: Announcements
  ) {
    const { experiment } = editing.document
    super({ concealed: experiment.view.hideResults || isSealed(experiment) })
  }

  /** A student's results are hidden until they have answered, and nothing else reveals them. */
  get isSealed(): boolean {
    return isSealed(this.editing.document.experiment)
  }

  /** Leaves the file as it is, so that the next set-up, and the next class, get to predict too. */
  readonly reveal = (): void => this.conceal(false)

  hide(hide: boolean): void {
    this.editing.document.edit(hide ? 'hide results' : 'show results', (e) => withHiding(e, hide))
    this.conceal(hide)
  }

  /** Words that tell how the run turns out, or what to say in their place. */
  veil(words: string, instead = ''): string {
    return this.state.concealed ? instead : words
  }

  follow(now: Experiment, before: Experiment): void {
    const { hideResults } = now.view
    const hasTurned = hideResults !== before.view.hideResults || isSealed(now) !== isSealed(before)
    if (hasTurned || (hideResults && !sameRun(now, before))) this.conceal(hideResults)
  }

  private conceal(asked: boolean): void {
    const concealed = asked || this.isSealed
    if (concealed && !this.state.concealed) {
      // A notice lingers, and a screen reader can go back over what it has said.
      this.announcements.set({ lines: [] })
      this.editing.notices.dismissNews()
    }
    this.set({ concealed })
  }
}

export const withHiding = (experiment: Experiment, hideResults: boolean): Experiment =>
  experiment.view.hideResults === hideResults
    ? experiment
    : { ...experiment, view: { ...experiment.view, hideResults } }
