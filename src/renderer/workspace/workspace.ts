import type { Experiment } from '../../experiment/experiment'
import type { Choice } from '../../experiment/measured/analyse'
import type { MotionFile } from '../../experiment/measured/motion'
import { Keeping } from '../lab/keeping'
import { Solving } from '../lab/solving'
import { Sweeping } from '../lab/sweeping'
import { Trials } from '../lab/trials'
import { Concealment } from '../run/concealment'
import { Framing } from '../run/framing'
import { Overlaps } from '../run/overlaps'
import { PlotChoices } from '../run/plotChoice'
import { PlotZoom } from '../run/plotZoom'
import { Previews } from '../run/preview'
import { ReferenceChoice } from '../run/reference'
import { Results } from '../run/results'
import { Run } from '../run/run'
import { UNPLAYED, UNRUN, type StatisticsChoice } from '../run/runState'
import { OpenDocument, type DocumentState, type Opening } from '../state/document'
import { Edits } from '../state/editing/edits'
import { Entries } from '../state/editing/entries'
import { Turns } from '../state/editing/turns'
import { Selection } from '../state/selection'
import { Store } from '../state/store'
import { View } from '../state/view/view'
import type { App } from './app'
import { ToolState } from './toolState'

export type ExportKind =
  'report' | 'picture' | 'video' | 'samples' | 'collisions' | 'statistics' | 'trajectory' | 'sweep' | 'link'

type AssignmentDialog = 'preview' | 'handOut' | 'handIn' | 'marking'

/** Measurements that wait in their dialog. */
export interface Fitting {
  /** New at each opening, so that no answer about one file is taken for another's. */
  readonly id: string
  readonly file: MotionFile
  readonly name: string
  /** Without it, the collision is looked for. */
  readonly choice?: Choice
  /** Makes the fitted set-up and closes the dialog, or gives the reason why not. */
  simulate(change: (experiment: Experiment) => Experiment): string | undefined
}

interface DialogState {
  readonly fitting?: Fitting
  readonly open?: 'examples' | 'measurements' | 'shortcuts' | AssignmentDialog | ExportKind
  /** The label of the picture that an export is to offer first. */
  readonly subject?: string
}

/** One open document, and all that belongs to it. Another document gets another workspace. */
export class Workspace {
  private readonly closing = new AbortController()
  readonly signal = this.closing.signal
  readonly notices = this.app.notices
  readonly dialog = new Store<DialogState>({})

  readonly document = new OpenDocument(this.opening, this.notices, (before) => this.follow(before))
  readonly turns = new Turns()
  readonly edits: Edits = new Edits(this)
  readonly entries: Entries = new Entries(this)
  readonly selection = new Selection(this.app.layout)
  readonly view = new View(this.document)

  readonly concealment: Concealment = new Concealment(this, this.app.announcements)
  readonly reference = new ReferenceChoice()
  readonly plots = new PlotChoices(this.document, this.app.watching)
  readonly statistics = new Store<StatisticsChoice>({ shown: false, from: 0 })
  readonly playback = new Store(UNPLAYED)
  /** All that the run has found, hidden or not. Only `results` is for showing. */
  private readonly record = new Store(UNRUN)
  private readonly previews: Previews = new Previews(this)
  readonly run: Run = new Run(this, this.record)
  readonly results: Results = new Results(this, this.record, this.previews)
  readonly overlaps: Overlaps = new Overlaps(this)
  readonly plotZoom = new PlotZoom(this.results, this.playback)
  readonly framing: Framing = new Framing(this)

  readonly trials: Trials = new Trials(this, this.record)
  readonly keeping: Keeping = new Keeping(this, this.record)
  readonly sweeping: Sweeping = new Sweeping(this)
  readonly solving: Solving = new Solving(this)
  readonly tools: ToolState = new ToolState(this)

  /** `number` counts the documents that the window had before this one. */
  constructor(
    readonly app: App,
    private readonly opening: Opening,
    readonly number: number
  ) {
    // An edit that a worker makes ends the run as any other does, so Space after it means Play.
    this.edits.subscribe(({ work }) => work && this.playback.state.playing && this.run.pause())
  }

  /** Ends its workers, and all that waits for them. */
  dispose(): void {
    this.closing.abort()
    this.turns.drop()
  }

  /** All that a change of the document brings with it, in order: each step may read what those above it keep. */
  private follow(state: DocumentState): void {
    const [now, before] = [this.document.experiment, state.experiment]
    this.tools.follow(state)
    this.selection.follow(now, before)
    this.reference.follow(now, before)
    this.plots.follow()
    this.view.follow(state)
    this.run.follow(now, before)
    this.concealment.follow(now, before)
    this.overlaps.refresh()
    this.previews.refresh()
    this.results.refresh()
    this.trials.follow(now, before)
  }
}
