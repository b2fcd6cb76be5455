// Several collisions can be set up side by side, to be compared in one run. The lab sheet reads each.
import { travelEnergy } from '../../physics/explain/rigid'
import { add, cross, magnitude, scale, type Vector } from '../../physics/vector'
import { sumOf } from '../collections'
import type { Setup } from '../experiment'
import type { KeptCollision } from './records'

/** More balls than this are a crowd. */
const MOST_BALLS = 32

/**
 * The names of the balls in each lane, if there are two lanes or more: all the balls start along one direction,
 * and fall into bands along it that do not overlap, with two or more in each.
 */
export function lanesOf({ balls, links, physics }: Setup): string[][] | undefined {
  if (physics.track || links.length > 0 || balls.length < 4 || balls.length > MOST_BALLS) return undefined
  const motions = [...balls.map(({ velocity }) => velocity), physics.gravity].filter((v) => v.some(Boolean))
  const [heading = [1, 0] as Vector, ...others] = motions.map((motion) =>
    scale(motion, 1 / magnitude(motion))
  )
  if (others.some((other) => Math.abs(cross(heading, other)) > 1e-6)) return undefined

  const bands: { end: number; members: number[] }[] = []
  const sides = balls.map(({ position, radius }, index) => ({
    index,
    radius,
    start: cross(heading, position) - radius
  }))
  for (const { index, radius, start } of sides.sort((a, b) => a.start - b.start)) {
    if (!(start <= (bands.at(-1)?.end ?? NaN))) bands.push({ end: start, members: [] })
    const band = bands.at(-1)!
    // Balls that touch are in one band, whatever the rounding.
    band.end = Math.max(band.end, start + 2.001 * radius)
    band.members.push(index)
  }
  const lanes = bands.map(({ members }) => members.sort((a, b) => a - b)).sort(([a], [b]) => a - b)
  const isLaidOut = lanes.length > 1 && lanes.every(({ length }) => length > 1)
  return isLaidOut ? lanes.map((members) => members.map((index) => balls[index].name)) : undefined
}

/**
 * A collision as its lane has it, so that the lanes share their columns. Its balls go by their numbers among
 * `names`, and its totals are of them alone.
 */
export function inLane(collision: KeptCollision, names: readonly string[]): KeptCollision {
  const numbered = collision.balls.map((ball) => ({ ...ball, name: String(names.indexOf(ball.name) + 1) }))
  const totals = (when: 'before' | 'after', turning: 'rotationalBefore' | 'rotationalAfter') => ({
    kinetic: sumOf(
      numbered,
      (ball) => travelEnergy({ ...ball, velocity: ball[when] }) + (ball[turning] ?? 0)
    ),
    momentum: numbered.reduce<Vector>((sum, ball) => add(sum, scale(ball[when], ball.mass)), [0, 0])
  })
  return {
    ...collision,
    ball: numbered[0]?.name,
    other: collision.otherIs === 'ball' ? numbered[1]?.name : collision.other,
    // A ball that has strayed in from another lane has no column here.
    balls: numbered.filter(({ name }) => name !== '0'),
    before: totals('before', 'rotationalBefore'),
    after: totals('after', 'rotationalAfter')
  }
}
