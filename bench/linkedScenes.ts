// Scenes with links and soft contact, for the benchmarks.
import { EMPTY_EXPERIMENT } from '../src/experiment/defaults'
import type { Experiment } from '../src/experiment/experiment'
import { nthName } from '../src/experiment/names'
import { withIds } from '../src/experiment/setup/ids'
import { add, type Vector } from '../src/physics/vector'
import { gas } from './scenes'

const FALLING = { ...EMPTY_EXPERIMENT.physics, gravity: [0, -9.81] as Vector }
const OPEN = { ...EMPTY_EXPERIMENT.arena, boundary: 'open' as const }

/** From a pivot, at an angle from straight down. */
const hanging = (pivot: Vector, length: number, degrees: number): Vector =>
  add(pivot, [length * Math.sin((degrees * Math.PI) / 180), -length * Math.cos((degrees * Math.PI) / 180)])

const ballsAt = (places: Vector[], radius: number): Experiment['balls'] =>
  places.map((position, k) => ({
    id: nthName(k),
    name: nthName(k),
    position,
    velocity: [0, 0],
    radius,
    mass: 0.05
  }))

/** Of a desk toy's size: balls of 2 cm on strings of 15 cm, the first let go at 30°. */
export function cradle(count: number): Experiment {
  const pivots = Array.from({ length: count }, (_, k): Vector => [1 + 0.02 * k, 1])
  const balls = ballsAt(
    pivots.map((pivot, k) => hanging(pivot, 0.15, k === 0 ? -30 : 0)),
    0.01
  )
  const links = pivots.map((from, k) => ({ kind: 'string' as const, from, to: nthName(k) }))
  return { ...EMPTY_EXPERIMENT, arena: OPEN, physics: FALLING, balls, links: withIds(links) }
}

/** Rods of 5 cm between balls of 3 cm, let go straight and level. It whips, and its balls hit one another. */
export function chain(count: number): Experiment {
  const pivot: Vector = [5, 8]
  const balls = ballsAt(
    Array.from({ length: count }, (_, k) => hanging(pivot, 0.05 * (k + 1), 90)),
    0.015
  )
  const links = balls.map(({ id }, k) => ({
    kind: 'rod' as const,
    from: k === 0 ? pivot : balls[k - 1].id,
    to: id
  }))
  return { ...EMPTY_EXPERIMENT, arena: OPEN, physics: FALLING, balls, links: withIds(links) }
}

/** A usual hit overlaps by a fifth of a radius, so that about one ball in seven is in contact at any time. */
export function softGas(count: number): Experiment {
  const plain = gas(count)
  return { ...plain, physics: { ...plain.physics, stiffness: 200 } }
}

export function gasWithRod(count: number): Experiment {
  const plain = gas(count)
  const { id, position } = plain.balls[count >> 1]
  return { ...plain, links: withIds([{ kind: 'rod' as const, from: add(position, [0, 2]), to: id }]) }
}
