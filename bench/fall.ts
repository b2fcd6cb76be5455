import { STEP, type Engine } from './engines/engine'
import { deepestOverlap } from './overlap'
import { prepare, type Subject } from './subject'
import { bytesHeld, costOf } from './usage'

/** In simulated seconds: how much of a run is timed, and when its balls are taken to have settled. */
export interface Span {
  readonly timed: number
  readonly settled: number
}

const FRAMES = Math.round(1 / STEP)
/** Overlap is looked for once in so many frames. */
const LOOK = 2
/** In CPU seconds. Runs that have taken this long have evened out their own noise, and are not repeated. */
const ENOUGH = 2
/** In CPU seconds. Any engine but this Carom is then given up: Box2D would take minutes over 5,000 balls. */
const PATIENCE = 15

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0)

/**
 * The CPU time of each simulated second, or of as many as begin before patience runs out. The engine is
 * advanced a frame at a time, as a window would.
 */
function timeSeconds(engine: Engine, seconds: number, patience = Infinity, look?: () => void): number[] {
  const costs: number[] = []
  for (let frame = 0; frame < seconds * FRAMES && sum(costs) < patience; frame++) {
    const second = Math.floor(frame / FRAMES)
    costs[second] = (costs[second] ?? 0) + costOf(() => engine.advance((frame + 1) * STEP))
    if (frame % LOOK === 0) look?.()
  }
  return costs
}

/**
 * A scene that changes as it runs cannot be sampled once warm, so every engine runs it twice or more in one
 * process. The first, cold run has V8 compile the engine, and gives the overlaps. The best later run counts.
 */
export async function measureFall(subject: Subject, { timed, settled }: Span, tries: number) {
  const { scene, start } = await prepare(subject)
  const first = start()
  const states: Float64Array[] = []
  const patience = subject.rival || subject.build ? PATIENCE : Infinity
  const cold = timeSeconds(first, timed, patience, () => states.push(first.readBalls()))
  const overlap = () => Math.max(...states.map((state) => deepestOverlap(scene, state)))
  // This pace is then more than the engine could have reached.
  if (sum(cold) >= patience) return { givenUp: true, pace: timed / sum(cold), overlap: overlap() }
  first.advance(settled)

  const runs: number[][] = []
  while (runs.length < tries && sum(runs.flat()) < ENOUGH) {
    const engine = start()
    bytesHeld()
    runs.push(timeSeconds(engine, timed))
  }
  const best = runs.reduce((a, b) => (sum(b) < sum(a) ? b : a))
  const paces = (costs: number[]) => ({ pace: timed / sum(costs), slowest: 1 / Math.max(...costs) })
  return {
    ...paces(best),
    cold: paces(cold),
    overlap: overlap(),
    restingOverlap: deepestOverlap(scene, first.readBalls())
  }
}
