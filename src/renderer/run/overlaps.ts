import type { Remote } from 'comlink'
import { samePoint } from '../../experiment/edits/geometry'
import { obstructionOf, type Obstruction } from '../../experiment/edits/room/obstruction'
import type { Ball, Experiment } from '../../experiment/experiment'
import { toScene } from '../../experiment/toScene'
import { Store } from '../state/store'
import { inWorker } from '../workers/inWorker'
import type { Running } from './runState'
import type { OverlapWorker } from './worker/overlapWorker'

const NONE: Obstruction = { overlapping: [], outside: [], example: undefined }

/** To search more balls than this would hold up the window. */
const CROWD = 20_000

const samePlace = (a: Ball, b: Ball) => a.radius === b.radius && samePoint(a.position, b.position)

const overlapAlike = (a: Experiment, b: Experiment) =>
  a.physics.solver === b.physics.solver &&
  (['arena', 'walls', 'pegs'] as const).every((key) => a[key] === b[key]) &&
  (a.balls === b.balls ||
    (a.balls.length === b.balls.length && a.balls.every((ball, i) => samePlace(ball, b.balls[i]))))

/** What keeps the set-up from running. In a crowd it is known a moment after the edit. */
export class Overlaps extends Store<Obstruction> {
  /** The set-up that the state speaks of, or is about to. */
  private searched: Experiment | undefined
  private searching: AbortController | undefined

  constructor(private readonly running: Running) {
    super(NONE)
    running.playback.subscribe(() => this.refresh())
    this.refresh()
  }

  get isObstructed(): boolean {
    return this.state.overlapping.length + this.state.outside.length > 0
  }

  refresh(): void {
    const { document, playback } = this.running
    const { experiment, gesture } = document.state
    const isKnown = this.searched && overlapAlike(this.searched, experiment)
    this.searched = isKnown ? experiment : undefined
    if (isKnown) return
    this.searching?.abort()
    // A gesture never makes an overlap, so there is no need to search at each move of the pointer.
    if (gesture && !this.isObstructed) return
    const isCrowd = experiment.balls.length > CROWD
    // The stepped solver starts from any overlap. A crowd is searched only once the run has met one.
    const mayOverlap = experiment.physics.solver === 'exact' && (!isCrowd || playback.state.obstacle)
    if (mayOverlap) this.searched = experiment
    this.replace(mayOverlap && !isCrowd ? obstructionOf(toScene(experiment)) : NONE)
    if (mayOverlap && isCrowd) this.searchInWorker(experiment)
  }

  private searchInWorker(experiment: Experiment): void {
    const signal = AbortSignal.any([(this.searching = new AbortController()).signal, this.running.signal])
    inWorker('overlapWorker', signal, (remote: Remote<OverlapWorker>) =>
      remote.obstructionOf(toScene(experiment))
    ).then(
      (found) => signal.aborted || this.replace(found),
      ({ message }: Error) =>
        signal.aborted || this.running.notices.error('The overlaps could not be marked.', message)
    )
  }
}
