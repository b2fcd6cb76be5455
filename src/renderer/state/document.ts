import { whyLocked } from '../../experiment/assignment/locks'
import type { Outcome } from '../../experiment/edits/outcome'
import { admitted } from '../../experiment/edits/refusal'
import type { Experiment } from '../../experiment/experiment'
import { fitsInFile, hasGainedRows } from '../../experiment/lab/runs'
import { onceEach } from '../../experiment/onceEach'
import { sameRun } from '../../experiment/setup/alike'
import type { Notices } from './notices'
import { Store, type Readable } from './store'

/** A pure edit. It returns its argument when there is nothing to change. */
export type Change = (experiment: Experiment) => Experiment

/** A change that may adjust other things too, or refuse. */
export type Attempt = (experiment: Experiment) => Experiment | Outcome

interface Step {
  /** Completes "Undo …" and "Redo …". */
  readonly label: string
  readonly experiment: Experiment
}

export interface DocumentState {
  readonly experiment: Experiment
  /** The experiment as it was last opened or saved. Absent for unsaved work that was recovered. */
  readonly saved: Experiment | undefined
  /** Absent while untitled. */
  readonly fileName: string | undefined

  readonly past: readonly Step[]
  readonly future: readonly Step[]
  /** While a gesture is under way, the experiment as it was at the press. */
  readonly gesture: Step | undefined
  /** Names the run of small edits, such as keystrokes, that the last undo step is still collecting. */
  readonly series: string | undefined
}

/** What a document begins as. */
export interface Opening {
  readonly experiment: Experiment
  readonly fileName?: string
  /** It has changes from the start, as recovered work may. */
  readonly isUnsaved?: boolean
}

interface EditOptions {
  /** Consecutive edits that name the same series share one undo step. */
  readonly series?: string
  /** A worker has checked its limits, or it cannot pass any. In a crowd, to check them again takes seconds. */
  readonly isWithinLimits?: boolean
}

/** Steps share all that they did not change, but each can hold its own list of 200,000 balls. */
const UNDO_LIMIT = 500

/** The experiment and its history. Every edit comes in through `admit`. */
export class OpenDocument implements Readable<DocumentState> {
  private now: DocumentState
  private readonly told: Store<DocumentState>
  /** For each experiment that `amend` made, the one that the user did. */
  private readonly unamended = new WeakMap<Experiment, Experiment>()
  /** What the gesture under way has had to adjust. */
  private adjustments: readonly string[] = []

  /** `follow` brings all that depends on the document up to date, before any listener hears of a change. */
  constructor(
    { experiment, fileName, isUnsaved }: Opening,
    private readonly notices: Notices,
    private readonly follow: (before: DocumentState) => void
  ) {
    const history = { past: [], future: [], gesture: undefined, series: undefined }
    this.now = { experiment, saved: isUnsaved ? undefined : experiment, fileName, ...history }
    this.told = new Store(this.now)
  }

  readonly subscribe: Readable<DocumentState>['subscribe'] = (listener) => this.told.subscribe(listener)

  get state(): DocumentState {
    return this.now
  }

  get experiment(): Experiment {
    return this.now.experiment
  }

  /** Whether closing would lose any of the user's work. */
  get isEdited(): boolean {
    const { experiment, saved, past, future } = this.now
    if (!saved || this.isEditedSince(saved)) return true
    return hasGainedRows(experiment, saved.runs, past.length + future.length === 0)
  }

  /** Whether more than `amend` lies between an experiment and the present one. */
  isEditedSince(earlier: Experiment): boolean {
    return this.asEdited(earlier) !== this.asEdited(this.experiment)
  }

  /** Takes the experiment that was written, since the user may have edited on while it was being saved. */
  markSaved(saved: Experiment, fileName: string): void {
    this.set({ saved, fileName, series: undefined })
  }

  /** Makes one undo step, and says what else it had to adjust. Or changes nothing, and gives the reason. */
  commit(label: string, attempt: Attempt, { series, isWithinLimits }: EditOptions = {}): string | undefined {
    const before = this.experiment
    const outcome = admit(attempt, before, isWithinLimits)
    if ('refusal' in outcome) return outcome.refusal
    this.endGesture()
    const { experiment } = outcome
    const goesOn = series !== undefined && series === this.now.series
    if (experiment !== before)
      this.set({ experiment, series, ...(!goesOn && this.remember({ label, experiment: before })) })
    this.notices.say(outcome.adjustments.join(' '))
  }

  /** As `commit`, for a control that has no place of its own to show a refusal. */
  edit(label: string, attempt: Attempt, options?: EditOptions): void {
    this.notices.say(this.commit(label, attempt, options))
  }

  /** It may begin with a change. If that is refused, it does not begin, and this gives the reason. */
  beginGesture(label: string, first?: Attempt): string | undefined {
    const outcome = admit(first ?? ((same) => same), this.experiment)
    if ('refusal' in outcome) return outcome.refusal
    this.endGesture()
    this.adjustments = outcome.adjustments
    const gesture = { label, experiment: this.experiment }
    this.set({ gesture, experiment: outcome.experiment, series: undefined })
  }

  /** Changes the experiment as it was at the press. Where that is refused, the gesture stays as it last was. */
  updateGesture(attempt: (atPress: Experiment) => ReturnType<Attempt> | undefined): void {
    const { gesture } = this.now
    const outcome = gesture && admit((atPress) => attempt(atPress) ?? { refusal: '' }, gesture.experiment)
    if (!outcome) return
    if ('refusal' in outcome) {
      // A student who pulls at what is locked is told why, on letting go.
      if (outcome.refusal && this.experiment.handIn) this.adjustments = [outcome.refusal]
      return
    }
    this.adjustments = outcome.adjustments
    this.set({ experiment: outcome.experiment })
  }

  endGesture(): void {
    const { gesture, experiment } = this.now
    if (!gesture) return
    this.set({ gesture: undefined, ...(experiment !== gesture.experiment && this.remember(gesture)) })
    this.notices.say(this.adjustments.join(' '))
  }

  cancelGesture(): void {
    const { gesture } = this.now
    if (gesture) this.set({ gesture: undefined, experiment: gesture.experiment })
  }

  readonly undo = (): void => this.travel('past', 'future')
  readonly redo = (): void => this.travel('future', 'past')

  /**
   * Adds to the lab sheet what playing has found out, and returns whether there was room. That is no step,
   * and it goes into every step, so Undo never takes it away.
   */
  amend(change: (runs: Experiment['runs']) => Experiment['runs']): boolean {
    // Most of the steps have one list of runs between them.
    const changed = onceEach(change)
    const amended = onceEach((old: Experiment) => {
      const experiment = changed(old.runs) === old.runs ? old : { ...old, runs: changed(old.runs) }
      this.unamended.set(experiment, this.asEdited(old))
      return fitsInFile(experiment) ? experiment : undefined
    })
    const inStep = (step: Step) => ({ ...step, experiment: amended(step.experiment) ?? step.experiment })
    const { gesture, past, future } = this.now
    const experiment = amended(this.experiment)
    if (!experiment) return false
    this.set({
      experiment,
      gesture: gesture && inStep(gesture),
      past: past.map(inStep),
      future: future.map(inStep)
    })
    return true
  }

  /**
   * Takes a student's copy with a new name or attempt in it. That is no step, and it goes into every step, so
   * it cannot be undone. Where it brings another set-up, as a name does, there is no going back at all.
   */
  record(experiment: Experiment): void {
    this.endGesture()
    const { handIn } = experiment
    const isSame = sameRun(experiment, this.experiment)
    const inSteps = (steps: readonly Step[]) =>
      isSame ? steps.map((step) => ({ ...step, experiment: { ...step.experiment, handIn } })) : []
    this.set({
      experiment,
      series: undefined,
      past: inSteps(this.now.past),
      future: inSteps(this.now.future)
    })
  }

  private asEdited(experiment: Experiment): Experiment {
    return this.unamended.get(experiment) ?? experiment
  }

  private remember(step: Step) {
    return { past: [...this.now.past, step].slice(-UNDO_LIMIT), future: [] }
  }

  private travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    this.endGesture()
    const { now } = this
    const step = now[from].at(-1)
    if (!step) return
    this.set({
      experiment: step.experiment,
      series: undefined,
      [from]: now[from].slice(0, -1),
      [to]: [...now[to], { label: step.label, experiment: now.experiment }]
    })
  }

  private set(change: Partial<DocumentState>): void {
    const before = this.now
    this.now = { ...before, ...change }
    // What was said of one edit is no longer true once that is undone, or followed by another.
    if (this.isEditedSince(before.experiment)) this.notices.dismissNews()
    this.follow(before)
    this.told.replace(this.now)
  }
}

/** The gate: what comes of an edit or a gesture. It refuses what is locked, or could not be reopened. */
function admit(attempt: Attempt, before: Experiment, isWithinLimits = false): Outcome {
  const made = attempt(before)
  if ('refusal' in made) return made
  const outcome = 'adjustments' in made ? made : { experiment: made, adjustments: [] }
  const checked = isWithinLimits || outcome.experiment === before ? outcome : admitted(outcome, before)
  const refusal = 'experiment' in checked && whyLocked(checked.experiment, before)
  return refusal ? { refusal } : checked
}
