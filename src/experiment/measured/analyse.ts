// From a run and the user's answers to what can be fitted.
import { findCollision } from './fit/findCollision'
import { observe, type Observed } from './fit/observed'
import type { Body, Motion, Stretches } from './motion'

/** With every position multiplied, or for one body turned round. */
export const scaled = (body: Body, factor: number): Body => ({
  ...body,
  axes: body.axes.map((axis) => axis.map((value) => Number((value * factor).toPrecision(15)) + 0))
})

export const observeSome = ({ times, bodies }: Motion, chosen: readonly number[]): Observed =>
  observe({ times, bodies: chosen.map((body) => bodies[body]) })

/** Of more than two bodies, the pair that collides first. */
export function firstCollision(motion: Motion): { colliding: number[]; stretches?: Stretches } {
  const indices = [...motion.bodies.keys()]
  const pairs = indices.length === 1 ? [indices] : indices.flatMap((a) => indices.slice(a + 1).map((b) => [a, b]))
  const { times, bodies } = observe(motion)
  const found = pairs.map((colliding) => ({
    colliding,
    stretches: findCollision({ times, bodies: colliding.map((body) => bodies[body]) })
  }))
  const timeOf = ({ stretches }: (typeof found)[number]) => stretches?.after[0] ?? Infinity
  return found.reduce((first, other) => (timeOf(other) < timeOf(first) ? other : first))
}
