import { distance, distanceToWall, perpendicular, unit } from '../../experiment/edits/geometry'
import type { Link } from '../../experiment/experiment'
import { downOf } from '../../experiment/hanging'
import { ballAtEnd, ENDS, lengthOf, type End } from '../../experiment/setup/link'
import { add, dot, scale, subtract, type Vector } from '../../physics/vector'
import { goneFrom } from '../run/frames'
import { placeOf, type Sight } from '../run/sight'
import { toScreen } from '../state/view/camera'
import type { Look } from './look'
import { drawDot, paint } from './shapes'

/** In pixels. */
const WIDTHS = { string: 1.25, rod: 4, spring: 1.5 }
const COIL = { halfWidth: 6, lead: 8 }
const SAG_PIECES = 24

/** Where the run has taken an end, and how far from there the link comes into view. */
export function seenEnd(sight: Sight, end: End): { readonly place: Vector; readonly radius: number } {
  if (typeof end !== 'string') return { place: end, radius: 0 }
  const ball = ballAtEnd(sight.experiment.balls, end)
  return { place: placeOf(sight, ball), radius: sight.experiment.balls[ball].radius }
}

const between = (a: Vector, b: Vector, share: number) => add(a, scale(subtract(b, a), share))

const lengthAlong = (points: readonly Vector[]) =>
  points.reduce((sum, point, i) => sum + (i > 0 ? distance(points[i - 1], point) : 0), 0)

/** A parabola of the string's own length. It bellies downwards, and sideways too, or a plumb one would fold on itself. */
function sagging(a: Vector, b: Vector, length: number, down: Vector): Vector[] {
  const across = perpendicular(unit(subtract(b, a)))
  const belly = unit(add(down, scale(across, dot(across, down) < -1e-9 ? -1 : 1)))
  const curve = (sag: number) =>
    Array.from({ length: SAG_PIECES + 1 }, (_, i) => {
      const share = i / SAG_PIECES
      return add(between(a, b, share), scale(belly, 4 * sag * share * (1 - share)))
    })
  let [least, most] = [0, length]
  for (let halving = 0; halving < 12; halving++) {
    const middle = (least + most) / 2
    if (lengthAlong(curve(middle)) < length) least = middle
    else most = middle
  }
  return curve(least)
}

/** It has as many turns however it is stretched. */
export function coiled(a: Vector, b: Vector, pixel: number): Vector[] {
  const lead = Math.min(0.15, (COIL.lead * pixel) / distance(a, b))
  const side = scale(perpendicular(unit(subtract(b, a))), COIL.halfWidth * pixel)
  const corners = Array.from({ length: 16 }, (_, i) =>
    add(between(a, b, lead + ((1 - 2 * lead) * (i + 0.5)) / 16), scale(side, i % 2 ? 1 : -1))
  )
  return [a, between(a, b, lead), ...corners, between(a, b, 1 - lead), b]
}

/** The line that it is drawn along, from rim to rim. It has none once a ball of its has been pocketed. */
export function pathOf(sight: Sight, link: Link): Vector[] {
  const { experiment, frame, camera } = sight
  if (ENDS.some((key) => goneFrom(frame).has(ballAtEnd(experiment.balls, link[key])))) return []
  const [from, to] = ENDS.map((key) => seenEnd(sight, link[key]))
  const span = distance(from.place, to.place)
  const pixel = 1 / camera.pixelsPerMetre
  const slack = link.kind === 'string' ? lengthOf(experiment.balls, link) - span : 0
  const along = unit(subtract(to.place, from.place))
  const [a, b] = [add(from.place, scale(along, from.radius)), subtract(to.place, scale(along, to.radius))]
  if (slack > 1e-3 * pixel) return sagging(a, b, distance(a, b) + slack, downOf(experiment))
  if (span <= from.radius + to.radius) return [from.place, to.place]
  return link.kind === 'spring' ? coiled(a, b, pixel) : [a, b]
}

const stroke =
  (extra: number): Look<Link>['draw'] =>
  (context, sight, link, color) => {
    const { camera } = sight
    context.lineJoin = 'round'
    paint(context, { stroke: color, width: WIDTHS[link.kind] + extra }, () => {
      for (const { x, y } of pathOf(sight, link).map((point) => toScreen(camera, point))) context.lineTo(x, y)
    })
    for (const end of [link.from, link.to])
      if (typeof end !== 'string') drawDot(context, toScreen(camera, end), 4.5, color)
  }

export const LINK_TOOLS: Record<Link['kind'], Look<Link>['tool']> = {
  string: { key: 'L', tooltip: 'Drag a string from a ball to another, or to a point' },
  rod: { key: 'D', tooltip: 'Drag a rod from a ball to another, or to a point' },
  spring: { key: 'U', tooltip: 'Drag a spring from a ball to another, or to a point' }
}

export const LINK_LOOK: Omit<Look<Link>, 'figure' | 'tool'> = {
  draw: stroke(0),
  ring: stroke(1.25),
  reach(sight, link, point) {
    const path = pathOf(sight, link)
    const gaps = path.slice(1).map((to, i) => distanceToWall(point, { from: path[i], to }))
    return { gap: Math.min(...gaps.filter((gap) => !Number.isNaN(gap))), radius: Infinity }
  },
  // At a ball's rim, so that the ball itself can still be dragged.
  handles(sight, link) {
    const path = pathOf({ ...sight, frame: undefined }, link)
    return ENDS.map((kind, i) => ({ kind, at: toScreen(sight.camera, path.at(-i)!) }))
  }
}
