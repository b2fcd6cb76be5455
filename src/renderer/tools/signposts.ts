import { distance } from '../../experiment/edits/geometry'
import { STATE_SIZE } from '../../physics/scene'
import { isCarried, placeOf, type Sight } from '../run/sight'
import { pixelsBetween, toScreen, toWorld, visibleBox, type ScreenPoint } from '../state/view/camera'
import { ballsInDetail, MOST_IN_DETAIL } from './handles'

/** It stands at the edge of the view, and points to balls that are out of it. */
export interface Signpost {
  readonly at: ScreenPoint
  readonly target: ScreenPoint
  /** The first is the one pointed at. Of a crowd, only that one is given. */
  readonly balls: number[]
  count: number
  /** From here to the first ball, in metres. */
  readonly distance: number
}

/** In pixels. */
export const SIGNPOST_RADIUS = 9
const INSET = 14
const LEAST_APART = 44
/** The top right corner, which the zoom buttons cover. */
const BUTTONS = { width: 58, height: 112 }

/** At a collision, only its own balls are pointed to. */
export function signpostsOf(sight: Sight): Signpost[] {
  const { experiment, selection, collision } = sight
  const { min, max } = visibleBox(sight.camera)
  const followed = collision
    ? collision.balls.slice(0, MOST_IN_DETAIL).map(({ index }) => index)
    : ballsInDetail(experiment, selection.balls)
  const named = followed.filter((ball) => {
    // A sliver at the edge is easily missed.
    const radius = Math.max(experiment.balls[ball].radius - INSET / sight.camera.pixelsPerMetre, 0)
    return placeOf(sight, ball).some(
      (value, axis) => value + radius < min[axis] || value - radius > max[axis]
    )
  })
  const all = [...named.map((ball) => signpostTo(sight, ball, 1)), ...toCrowd(sight, new Set(named))]
  const apart: Signpost[] = []
  for (const signpost of all.sort((a, b) => a.distance - b.distance)) {
    const near = apart.find(({ at }) => pixelsBetween(at, signpost.at) < LEAST_APART)
    if (near) {
      near.balls.push(...signpost.balls)
      near.count += signpost.count
    } else apart.push(signpost)
  }
  return apart
}

/** One for each side and corner. A crowd that is shut in can be out of view only because the user zoomed in. */
function toCrowd(sight: Sight, named: ReadonlySet<number>): Signpost[] {
  const { experiment, frame, camera, collision } = sight
  const { balls, arena } = experiment
  const canLeave = arena.boundary === 'open' || (arena.boundary === 'walls' && isCarried(sight))
  if (!frame || collision || !canLeave || balls.length <= MOST_IN_DETAIL) return []
  const {
    min: [left, bottom],
    max: [right, top]
  } = visibleBox(camera)
  const zones = Array.from({ length: 9 }, () => ({ count: 0, nearest: 0, gap: Infinity }))
  const state = frame.balls
  for (let ball = 0; ball < balls.length; ball++) {
    const x = state[ball * STATE_SIZE]
    const y = state[ball * STATE_SIZE + 1]
    if (x >= left && x <= right && y >= bottom && y <= top) continue
    const gap = Math.max(left - x, x - right, bottom - y, y - top)
    const zone = zones[(x < left ? 0 : x > right ? 2 : 1) + (y < bottom ? 0 : y > top ? 6 : 3)]
    if (named.size > 0 && named.has(ball)) continue
    zone.count++
    if (gap < zone.gap) Object.assign(zone, { nearest: ball, gap })
  }
  return zones.filter(({ count }) => count > 0).map(({ nearest, count }) => signpostTo(sight, nearest, count))
}

/** On the line from the middle of the view to the ball. */
function signpostTo(sight: Sight, ball: number, count: number): Signpost {
  const { camera } = sight
  const place = placeOf(sight, ball)
  const target = toScreen(camera, place)
  const [halfWidth, halfHeight] = [camera.width / 2, camera.height / 2]
  const [dx, dy] = [target.x - halfWidth, target.y - halfHeight]
  const share = Math.min((halfWidth - INSET) / Math.abs(dx), (halfHeight - INSET) / Math.abs(dy))
  const [x, y] = [halfWidth + share * dx, halfHeight + share * dy]
  const at = { x: y < BUTTONS.height ? Math.min(x, camera.width - BUTTONS.width) : x, y }
  return {
    at,
    target,
    balls: [ball],
    count,
    distance: distance(toWorld(camera, at), place)
  }
}
