// The measurements themselves. Each runs in a process of its own, so that none warms or litters another.
import { toScene } from '../src/experiment/toScene'
import type { Scene } from '../src/physics/scene'
import { dot } from '../src/physics/vector'
import { box2d } from './engines/box2d'
import { carom } from './engines/carom'
import type { Engine } from './engines/engine'
import { rapier } from './engines/rapier'
import * as scenes from './scenes'
import { measureTimeline } from './timeline'
import { bytesHeld, cpuSeconds } from './usage'

const engines = { carom, box2d, rapier }

export interface Subject {
  readonly engine: keyof typeof engines
  readonly scene: keyof typeof scenes
  readonly count: number
}

/** In simulated seconds: long enough to leave the starting lattice, and the stride between looks at the clock. */
const WARM_UP = 2
const STRIDE = 0.5
/** In CPU seconds. Every engine first gets time for V8 to finish compiling it. */
const COMPILING = 2
const SAMPLE = 1
const PATIENCE = 60

const sceneOf = ({ scene, count }: Subject) => toScene(scenes[scene](count))

/** Summed with compensation, so that the sum's own rounding is not taken for drift. */
function kineticEnergy({ balls }: Scene, engine: Engine): number {
  let [sum, lost] = [0, 0]
  engine.velocities().forEach((velocity, i) => {
    const term = (balls.mass[i] * dot(velocity, velocity)) / 2 - lost
    lost = sum + term - sum - term
    sum += term
  })
  return sum
}

export const probes = {
  /** The rate of a scene that stays alike, once the engine is warm. */
  async steady(subject: Subject) {
    const scene = sceneOf(subject)
    const engine = await engines[subject.engine](scene)
    const energy = kineticEnergy(scene, engine)
    let time = 0
    const run = (cpu: number, until = 0) => {
      const start = { time, cpu: cpuSeconds(), collisions: engine.collisions?.() ?? 0 }
      while (time < until || cpuSeconds() < start.cpu + cpu) engine.advance((time += STRIDE))
      const spent = cpuSeconds() - start.cpu
      const collisions = (engine.collisions?.() ?? 0) - start.collisions
      return { pace: (time - start.time) / spent, collisionRate: collisions / spent }
    }
    bytesHeld()
    run(COMPILING, WARM_UP)
    return { ...run(SAMPLE), energyKept: kineticEnergy(scene, engine) / energy }
  },

  /** The average over the first 20 s from a cold start, or over as much of them as patience allows. */
  async opening(subject: Subject) {
    const engine = await engines[subject.engine](sceneOf(subject))
    const start = cpuSeconds()
    let time = 0
    while (time < 20 && cpuSeconds() < start + PATIENCE) engine.advance((time += STRIDE))
    return { pace: time / (cpuSeconds() - start) }
  },

  /** All that a run keeps alive, its copy of the scene included. */
  async memory(subject: Subject) {
    const before = bytesHeld()
    const engine = carom(sceneOf(subject))
    engine.advance(WARM_UP)
    const held = bytesHeld() - before
    return { bytesPerBall: held / engine.velocities().length }
  },

  async drift(subject: Subject) {
    const scene = sceneOf(subject)
    const engine = carom(scene)
    const energy = kineticEnergy(scene, engine)
    let worst = 0
    for (let time = 100; engine.collisions!() < 1e7; time += 100) {
      engine.advance(time)
      worst = Math.max(worst, Math.abs(kineticEnergy(scene, engine) / energy - 1))
    }
    return { worst }
  },

  timeline: measureTimeline
}
