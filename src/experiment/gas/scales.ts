// The sizes that a set-up's balls give to a gas, for choosing and drawing what acts on it.
import { dot, magnitude } from '../../physics/vector'
import { massOf, type Ball, type Physics, type Setup } from '../experiment'

interface GasScales {
  readonly mass: number
  /** kT at the start: the mean kinetic energy of a ball. */
  readonly temperature: number
  /** The root mean square at the start; or else that of a fall, or a tenth of the arena in a second. Never 0. */
  readonly speed: number
  /** Of a ball at that speed. */
  readonly energy: number
  /** The push of such a gas on a side of the arena. */
  readonly force: number
}

export const kineticEnergy = (ball: Ball, physics: Physics): number =>
  (massOf(ball, physics) * dot(ball.velocity, ball.velocity)) / 2

/** The canvas asks at every frame, and a list of balls changes only with an edit. */
const sums = new WeakMap<Setup['balls'], { physics: Physics; mass: number; kinetic: number }>()

export function gasScales({ balls, physics, arena }: Setup): GasScales {
  if (sums.get(balls)?.physics !== physics) {
    const sum = (of: typeof kineticEnergy) => balls.reduce((total, ball) => total + of(ball, physics), 0)
    sums.set(balls, { physics, mass: sum(massOf) || 1, kinetic: sum(kineticEnergy) })
  }
  const { mass, kinetic } = sums.get(balls)!
  const [count, size] = [balls.length || 1, Math.max(arena.width, arena.height)]
  const speed =
    Math.sqrt((2 * kinetic) / mass) || Math.sqrt(magnitude(physics.gravity) * size) / 2 || size / 10
  const energy = (mass * speed * speed) / 2
  return { mass, temperature: kinetic / count, speed, energy: energy / count, force: energy / size }
}

export const toTwoDigits = (value: number): number => Number(value.toPrecision(2)) + 0
