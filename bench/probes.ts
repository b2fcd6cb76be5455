// The measurements themselves. Each runs in a process of its own, so that none warms or litters another.
import { poolTable } from '../src/experiment/pool/table'
import { toScene } from '../src/experiment/toScene'
import { Cursor } from '../src/experiment/recording/cursor'
import { createSimulation } from '../src/physics/createSimulation'
import { findOverlaps } from '../src/physics/overlaps'
import { STATE_SIZE, type Scene } from '../src/physics/scene'
import { STEP, type Engine } from './engines/engine'
import { measureFall } from './fall'
import { prepare, type Subject } from './subject'
import { measureHeapSeeks, measureTimeline } from './timeline'
import { bytesHeld, costOf, cpuSeconds } from './usage'

/** In simulated seconds: long enough to leave the starting lattice, and the stride between looks at the clock. */
const WARM_UP = 2
const STRIDE = 0.5
/** In CPU seconds. Every engine first gets time for V8 to finish compiling it. */
const COMPILING = 1.2
const SAMPLE = 1

/** Summed with compensation, so that the sum's own rounding is not taken for drift. */
function kineticEnergy({ balls }: Scene, engine: Engine): number {
  let [sum, lost] = [0, 0]
  const state = engine.readBalls()
  balls.mass.forEach((mass, i) => {
    const term = (mass * (state[STATE_SIZE * i + 2] ** 2 + state[STATE_SIZE * i + 3] ** 2)) / 2 - lost
    lost = sum + term - sum - term
    sum += term
  })
  return sum
}

export const probes = {
  /** The rate of a scene that stays alike, once the engine is warm. */
  async steady(subject: Subject) {
    const { scene, start } = await prepare(subject)
    const engine = start()
    const energy = kineticEnergy(scene, engine)
    let time = 0
    const run = (cpu: number, until = 0) => {
      const before = { time, cpu: cpuSeconds(), collisions: engine.collisions?.() ?? 0 }
      while (time < until || cpuSeconds() < before.cpu + cpu) engine.advance((time += STRIDE))
      const spent = cpuSeconds() - before.cpu
      const collisions = (engine.collisions?.() ?? 0) - before.collisions
      return { pace: (time - before.time) / spent, collisionRate: collisions / spent }
    }
    bytesHeld()
    run(COMPILING, WARM_UP)
    return { ...run(SAMPLE), energyKept: kineticEnergy(scene, engine) / energy }
  },

  fall: measureFall,

  /** The pace over one span of a scene that changes as it goes, and over the same span after it. */
  async spans(subject: Subject, seconds: number) {
    const engine = (await prepare(subject)).start()
    return [1, 2].map((spans) => seconds / costOf(() => engine.advance(spans * seconds)))
  },

  /** The time from a set-up to its first frame, with the check for overlaps: the least of three tries. */
  async starting(subject: Subject) {
    const { scene, start } = await prepare(subject)
    const begin = () => {
      if (findOverlaps(scene).length > 0) throw new Error('The scene starts with an overlap.')
      start().advance(STEP)
    }
    return { seconds: Math.min(costOf(begin), costOf(begin), costOf(begin)) }
  },

  /** The longest that a run's worker is deaf to the window, over a few seconds of work. */
  async slices(subject: Subject) {
    const { scene } = await prepare(subject)
    const task = Cursor.on(createSimulation(scene)).advance(1)
    let longest = 0
    for (let [done, end] = [false, cpuSeconds() + 4 * SAMPLE]; !done && cpuSeconds() < end;) {
      longest = Math.max(
        longest,
        costOf(() => (done = task.next().done!))
      )
    }
    return { longest }
  },

  /** All that a run keeps alive, its copy of the scene included. */
  async memory(subject: Subject) {
    const before = bytesHeld()
    const engine = (await prepare(subject)).start()
    engine.advance(WARM_UP)
    const held = bytesHeld() - before
    return { bytesPerBall: held / (engine.readBalls().length / STATE_SIZE) }
  },

  async drift(subject: Subject) {
    const { scene, start } = await prepare(subject)
    const engine = start()
    const energy = kineticEnergy(scene, engine)
    let worst = 0
    for (let time = 100; engine.collisions!() < 1e7; time += 100) {
      engine.advance(time)
      worst = Math.max(worst, Math.abs(kineticEnergy(scene, engine) / energy - 1))
    }
    return { worst }
  },

  /** Breaks of different racks, each from its set-up until nothing moves. */
  async breaks() {
    let seed = 0
    const run = (cpu: number) => {
      let [time, spent, count] = [0, 0, 0]
      for (; spent < cpu; count++) {
        const scene = toScene(poolTable({ seed: ++seed }))
        spent += costOf(() => {
          const simulation = createSimulation(scene)
          while (simulation.totals().kinetic > 0) simulation.advance(simulation.time + 0.1)
          time += simulation.time
        })
      }
      return { pace: time / spent, seconds: spent / count }
    }
    run(COMPILING)
    return run(SAMPLE)
  },

  timeline: measureTimeline,
  heapSeeks: measureHeapSeeks
}
