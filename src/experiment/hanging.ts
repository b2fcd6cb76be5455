// Which balls hang, by rods and strings, from a fixed point; and where each stands on its arc.
import { dot, magnitude, subtract, type Vector } from '../physics/vector'
import { groupBy } from './collections'
import { unit } from './edits/geometry'
import { angleBetween, directionOf } from './edits/polar'
import type { Setup } from './experiment'
import { onceEach } from './onceEach'
import { ballAtEnd, lengthOf, placeOfEnd, type End, type Link } from './setup/link'

interface Hanger {
  /** The link that it hangs by, and that link's other end. */
  readonly link: number
  readonly pivot: End
}

/** By the balls' ids, from the top down. Each hangs by the link that leads to a fixed point soonest. */
export const hangersOf = ({ links }: Pick<Setup, 'links'>): ReadonlyMap<string, Hanger> => hangersBy(links)

const hangersBy = onceEach((links: Setup['links']) => {
  const hangers = new Map<string, Hanger>()
  const waysDown = links.flatMap(({ kind, from, to }, link) =>
    kind === 'spring'
      ? []
      : [
          { ball: to, link, pivot: from },
          { ball: from, link, pivot: to }
        ]
  )
  const below = groupBy(waysDown, ({ pivot }) => (typeof pivot === 'string' ? pivot : undefined))
  function hangFrom(above?: string): void {
    for (const { ball, ...hanger } of below.get(above) ?? [])
      if (typeof ball === 'string' && !hangers.has(ball)) hangers.set(ball, hanger)
  }
  hangFrom()
  // A map's iterator takes in what is added on the way.
  for (const ball of hangers.keys()) hangFrom(ball)
  return hangers
})

export const hangerOf = (setup: Setup, ball: number): Hanger | undefined =>
  setup.physics.track ? undefined : hangersOf(setup).get(setup.balls[ball].id)

/** A ball, and all that hang from it. */
export function withDependants(setup: Setup, ball: number): number[] {
  const ids = new Set<End>([setup.balls[ball].id])
  for (const [id, { pivot }] of hangersOf(setup)) if (ids.has(pivot)) ids.add(id)
  return [...ids].map((id) => ballAtEnd(setup.balls, id))
}

/** The way that gravity pulls. Without any, it is down the page. */
export const downOf = ({ physics }: Pick<Setup, 'physics'>): Vector =>
  physics.gravity.some(Boolean) ? unit(physics.gravity) : [0, -1]

export interface Pendulum {
  readonly link: Link
  readonly pivot: Vector
  readonly length: number
  /** From the pivot to the ball. It is shorter than the length while a string is slack. */
  readonly arm: Vector
  /** In degrees from straight down, anticlockwise. */
  readonly angle: number
  /** Above the lowest point of its arc. */
  readonly height: number
}

/** How a ball hangs at the start, if it does. */
export function pendulumOf(setup: Setup, ball: number): Pendulum | undefined {
  const hanger = hangerOf(setup, ball)
  if (!hanger) return
  const { balls, links } = setup
  const [link, pivot, down] = [links[hanger.link], placeOfEnd(balls, hanger.pivot), downOf(setup)]
  const [length, arm] = [lengthOf(balls, link), subtract(balls[ball].position, pivot)]
  const height = Math.max(0, length - dot(arm, down))
  return { link, pivot, length, arm, angle: angleBetween(down, arm), height }
}

/** The angle, on the side where it is now, at which a pendulum has a height. */
export function angleAtHeight({ length, arm, angle }: Pendulum, height: number): number {
  const [depth, reach] = [length - height, magnitude(arm)]
  const size = directionOf([depth, Math.sqrt(Math.max(0, (reach - depth) * (reach + depth)))])
  return angle > 0 ? size : 0 - size
}
