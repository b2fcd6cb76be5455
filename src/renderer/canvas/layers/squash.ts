import { nearestOnWall, unit } from '../../../experiment/edits/geometry'
import { arenaBox } from '../../../experiment/edits/bounds'
import { positionIn } from '../../../experiment/setup/ball'
import { shortestOffset } from '../../../physics/periodic'
import { dot, magnitude, subtract, type Vector } from '../../../physics/vector'
import { forEachImage, type Context } from '../../objects/shapes'
import { isTakenAway } from '../../objects/wall'
import { goneFrom } from '../../run/frames'
import type { Picture } from '../picture'

/** Finding flats looks at every pair, and in a crowd they could not be made out anyway. */
const MOST_SQUASHED = 300
const CORNERS = 96

/** Where a soft ball is pressed flat: the way to that from its centre, and how far it is. */
interface Flat {
  readonly towards: Vector
  readonly at: number
}

/** Two balls meet on the chord that their rims share. What is fixed does not give way. */
export function flatsOf(picture: Picture, ball: number): Flat[] {
  const { experiment, frame, state, balls } = picture
  const { physics, arena, walls, pegs } = experiment
  if (!frame || physics.stiffness === undefined || balls.radius.length > MOST_SQUASHED) return []
  const [centre, radius] = [positionIn(state, ball), balls.radius[ball]]
  const flats: Flat[] = []
  function press(point: Vector, depthOf = (apart: number) => apart): void {
    const offset = shortestOffset(arena, subtract(point, centre))
    const at = depthOf(magnitude(offset))
    if (at < radius) flats.push({ towards: unit(offset), at: Math.max(at, 0) })
  }
  balls.radius.forEach((other, i) => {
    if (i === ball || goneFrom(frame).has(i)) return
    press(positionIn(state, i), (apart) =>
      apart < radius + other ? (apart + ((radius - other) * (radius + other)) / apart) / 2 : Infinity
    )
  })
  for (const peg of pegs) press(peg.position, (apart) => apart - peg.radius)
  for (const wall of walls) if (!isTakenAway(picture, wall)) press(nearestOnWall(centre, wall))
  if (arena.boundary === 'walls')
    for (const [x, y] of Object.values(arenaBox(arena))) {
      press([x, centre[1]])
      press([centre[0], y])
    }
  return flats
}

/** As `traceCircle`, for a ball with flats. */
export function traceSquashed(
  context: Context,
  picture: Picture,
  ball: number,
  flats: readonly Flat[],
  grown: number
): void {
  const [[x, y], radius] = [positionIn(picture.state, ball), picture.balls.radius[ball]]
  const inPixels = (length: number) => length * picture.camera.pixelsPerMetre + grown
  forEachImage(picture, x, y, radius, (left, top) => {
    for (let corner = 0; corner <= CORNERS; corner++) {
      const way: Vector = [
        Math.cos((2 * Math.PI * corner) / CORNERS),
        Math.sin((2 * Math.PI * corner) / CORNERS)
      ]
      const limits = flats.map(({ towards, at }) =>
        dot(way, towards) > 0 ? inPixels(at) / dot(way, towards) : Infinity
      )
      const reach = Math.max(0, Math.min(inPixels(radius), ...limits))
      context[corner === 0 ? 'moveTo' : 'lineTo'](left + reach * way[0], top - reach * way[1])
    }
  })
}
