import { logarithm } from '../../physics/elementary'
import { add, dot, scale, subtract, type Vector } from '../../physics/vector'
import { fromPolar } from '../edits/polar'

export function atOneSpeed(count: number, speed: number, random: () => number, track = false): Vector[] {
  if (speed === 0) return Array<Vector>(count).fill([0, 0])
  return Array.from({ length: count }, () =>
    track ? [random() < 0.5 ? -speed : speed, 0] : fromPolar(speed, 360 * random())
  )
}

/** Maxwell–Boltzmann velocities, shifted to no total momentum and scaled to exactly ½kT a dimension. */
export function thermal(
  masses: readonly number[],
  kT: number,
  random: () => number,
  track = false
): Vector[] {
  if (kT === 0) return atOneSpeed(masses.length, 0, random)
  const drawn = masses.map((mass): Vector => {
    const degrees = 360 * random()
    const [x, y] = fromPolar(Math.sqrt((-2 * logarithm(random())) / mass), degrees)
    return [x, track ? 0 : y]
  })
  const momentum = drawn.reduce((sum, velocity, i) => add(sum, scale(velocity, masses[i])), [0, 0])
  const drift = scale(momentum, masses.length > 1 ? 1 / masses.reduce((sum, mass) => sum + mass) : 0)
  const centred = drawn.map((velocity) => subtract(velocity, drift))
  const energy = centred.reduce((sum, velocity, i) => sum + (masses[i] * dot(velocity, velocity)) / 2, 0)
  const wanted = masses.length * kT * (track ? 0.5 : 1)
  return centred.map((velocity) => scale(velocity, Math.sqrt(wanted / energy)))
}
