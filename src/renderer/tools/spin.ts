import { angleBetween } from '../../experiment/edits/polar'
import { cosine } from '../../physics/elementary'
import { subtract, type Vector } from '../../physics/vector'
import type { Sight } from '../run/sight'
import { toScreen, type ScreenPoint } from '../state/view/camera'

/** Angles are anticlockwise, in radians. The arc starts clear of a ball's other handles, and never closes. */
export const ARC_START = 0.75 * Math.PI
const LONGEST_SWEEP = 1.8 * Math.PI
/** In pixels: from the ball's rim to the arc; and the velocity arrow whose speed, at the rim, sweeps one radian. */
const GAP = 15
const ARROW_PER_RADIAN = 60

const DEGREE = Math.PI / 180

/** The curved arrow of a ball's spin, whose tip is its handle. */
export function spinArc({ camera, arrowTime }: Sight, position: Vector, radius: number, spin = 0) {
  const centre = toScreen(camera, position)
  const rim = radius * camera.pixelsPerMetre
  const reach = rim + GAP
  const sweepPerSpin = (rim * arrowTime) / ARROW_PER_RADIAN
  const sweep = Math.min(Math.max(spin * sweepPerSpin, -LONGEST_SWEEP), LONGEST_SWEEP)
  const at = (angle: number): ScreenPoint => ({
    x: centre.x + reach * cosine((ARC_START + angle) / DEGREE),
    y: centre.y - reach * cosine(90 - (ARC_START + angle) / DEGREE)
  })
  return { centre, reach, sweepPerSpin, sweep, at, tip: at(sweep) }
}

/** The shorter turn about a centre from one point to another. */
export const turnBetween = (centre: Vector, from: Vector, to: Vector): number =>
  angleBetween(subtract(from, centre), subtract(to, centre)) * DEGREE
