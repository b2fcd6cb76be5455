// From a run, and the user's answers about it, to its fit.
import { findCollision } from './fit/findCollision'
import { fitCollision, type Outcome } from './fit/fitCollision'
import { observe } from './fit/observed'
import type { Body, Motion, Stretches } from './motion'
import { factorOf, type Scale } from '../units'

/** What is fitted. */
export interface Choice {
  /** The one body or two that collide. */
  readonly colliding: readonly number[]
  /** Absent where no collision was found. */
  readonly stretches?: Stretches
}

const withPositions = (body: Body, change: (value: number) => number): Body => ({
  ...body,
  axes: body.axes.map((axis) => axis.map(change))
})

/** Adding zero turns −0 into 0. */
export const turnedRound = (body: Body): Body => withPositions(body, (value) => -value + 0)

/** Fifteen digits hide the rounding, so that 14.3 cm is saved as 0.143 m. */
export function inMetres<Some extends Motion>(motion: Some, scale: Scale): Some {
  const size = factorOf(scale)
  if (size === 1) return motion
  const convert = (value: number) => Number((value * size).toPrecision(15))
  return { ...motion, bodies: motion.bodies.map((body) => withPositions(body, convert)) }
}

/** Of more than two bodies, it takes the pair that collides first. No unit, and no sensor's facing, changes it. */
export function firstCollision(motion: Motion): Choice {
  const all = [...motion.bodies.keys()]
  const pairs = all.length === 1 ? [all] : all.flatMap((a) => all.slice(a + 1).map((b) => [a, b]))
  const found = pairs.map((colliding) => ({
    colliding,
    stretches: findCollision(observe(motion, colliding))
  }))
  const timeOf = ({ stretches }: Choice) => stretches?.after[0] ?? Infinity
  return found.reduce((first, other) => (timeOf(other) < timeOf(first) ? other : first))
}

export function fitMotion(motion: Motion, { colliding, stretches }: Choice): Outcome {
  const masses = colliding.flatMap((body) => motion.bodies[body].mass ?? [])
  return fitCollision(
    observe(motion, colliding),
    stretches,
    masses.length === colliding.length ? masses : undefined
  )
}
