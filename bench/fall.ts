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

/** The CPU time of each simulated second. The engine is advanced a frame at a time, as a window would. */
function timeSeconds(engine: Engine, seconds: number, look?: () => void): number[] {
  return Array.from({ length: seconds }, (_, second) => {
    let cost = 0
    for (let frame = 1; frame <= FRAMES; frame++) {
      cost += costOf(() => engine.advance(second + frame * STEP))
      if (frame % LOOK === 0) look?.()
    }
    return cost
  })
}

const sum = (values: number[]) => values.reduce((a, b) => a + b)

/**
 * A scene that changes as it runs cannot be sampled once warm, so every engine runs it twice or more in one
 * process. The first, cold run has V8 compile the engine, and gives the overlaps. The best later run counts.
 */
export async function measureFall(subject: Subject, { timed, settled }: Span, tries: number) {
  const { scene, start } = await prepare(subject)
  const first = start()
  const states: Float64Array[] = []
  const cold = timeSeconds(first, timed, () => states.push(first.readBalls()))
  first.advance(settled)

  const runs: number[][] = []
  while (runs.length < tries && sum([0, ...runs.flat()]) < ENOUGH) {
    const engine = start()
    bytesHeld()
    runs.push(timeSeconds(engine, timed))
  }
  const best = runs.reduce((a, b) => (sum(b) < sum(a) ? b : a))
  const paces = (costs: number[]) => ({ pace: timed / sum(costs), slowest: 1 / Math.max(...costs) })
  return {
    ...paces(best),
    cold: paces(cold),
    overlap: Math.max(...states.map((state) => deepestOverlap(scene, state))),
    restingOverlap: deepestOverlap(scene, first.readBalls())
  }
}
