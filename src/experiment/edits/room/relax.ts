import { logarithm } from '../../../physics/elementary'
import { wrapped } from '../../../physics/periodic'
import type { Vector } from '../../../physics/vector'
import type { Experiment } from '../../experiment'
import { samePoint } from '../geometry'
import type { Progress } from '../outcome'
import { TOUCHING } from './obstacles'
import { Springs } from './springs'

/** The discs are jammed when so many steps take less than this share off their energy. */
const PATIENCE = 200
const HEADWAY = 0.02
const LONGEST_TIME_STEP = 1.1
/** The most that a ball moves in one step, in radii, so that it cannot jump a wall. */
const LONGEST_STRIDE = 0.3

/**
 * Parts all overlaps by moving every ball a little, as if they were soft and sprang apart. Undefined if they
 * jam first. Springs only approach touching, so the discs are made a little too large, and the work ends as
 * soon as the true ones are clear. A packing with no room for that margin is tried with a smaller one.
 */
export function relax(experiment: Experiment, progress?: Progress): Experiment | undefined {
  if (experiment.balls.length === 0) return experiment
  const springs = new Springs(experiment)
  springs.press(0)
  const margin = Math.min(Math.max(springs.worst / 20, 1e-8), 5e-3)
  const isClear = [margin, margin / 100, 0].some((margin) =>
    descend(springs, experiment.balls.length, margin, progress)
  )
  if (!isClear) return undefined

  const { arena } = experiment
  const balls = experiment.balls.map((ball, i) => {
    const place: Vector = [springs.places[2 * i], springs.places[2 * i + 1]]
    if (samePoint(place, ball.position)) return ball
    return { ...ball, position: wrapped(arena, place) }
  })
  return { ...experiment, balls }
}

/**
 * The fast inertial relaxation engine (Bitzek et al., 2006): the discs coast downhill, steered towards the
 * force, and stop dead when they begin to climb. That takes about as many steps as a pile is deep, where
 * pushing pairs apart in turn takes the square of it.
 */
function descend(springs: Springs, count: number, margin: number, progress?: Progress): boolean {
  const { places, radius, force, inertia } = springs
  const velocity = new Float64Array(2 * count)
  let [timeStep, steering, downhill] = [0.5, 0.1, 0]
  let [atStart, atLastLook] = [0, Infinity]

  for (let step = 0; ; step++) {
    springs.press(margin)
    if (springs.worst <= TOUCHING) return true
    atStart ||= springs.energy
    // By the end, the energy has fallen about a million times.
    progress?.(Math.min(Math.max(logarithm(atStart / springs.energy) / (7 * Math.LN10), 0), 0.99))
    if (step % PATIENCE === 0) {
      if (!(springs.energy < atLastLook * (1 - HEADWAY))) return false
      atLastLook = springs.energy
    }

    let [power, speeds, pulls] = [0, 0, 0]
    for (let k = 0; k < velocity.length; k++) {
      power += force[k] * velocity[k]
      force[k] /= inertia[k >> 1]
      speeds += velocity[k] * velocity[k]
      pulls += force[k] * force[k]
    }
    if (power < 0) {
      velocity.fill(0)
      ;[timeStep, steering, downhill, speeds] = [timeStep * 0.7, 0.1, 0, 0]
    } else if (++downhill > 5) {
      timeStep = Math.min(timeStep * 1.1, LONGEST_TIME_STEP)
      steering *= 0.98
    }
    const gain = timeStep + (pulls > 0 ? steering * Math.sqrt(speeds / pulls) : 0)
    for (let k = 0; k < velocity.length; k++) {
      const fastest = (LONGEST_STRIDE * radius[k >> 1]) / timeStep
      velocity[k] = Math.min(Math.max((1 - steering) * velocity[k] + gain * force[k], -fastest), fastest)
      places[k] += timeStep * velocity[k]
    }
  }
}
