import { distanceToWall, samePoint } from '../../experiment/edits/geometry'
import { wallAt } from '../../experiment/edits/wallsLater'
import type { Setup, Wall } from '../../experiment/experiment'
import { gasScales } from '../../experiment/gas/scales'
import { onceEach } from '../../experiment/onceEach'
import { indexById } from '../../experiment/setup/ids'
import { canMove } from '../../experiment/setup/wall'
import { imageShifts } from '../../physics/periodic'
import { add } from '../../physics/vector'
import type { Sight } from '../run/sight'
import { withOpacity, type Color } from '../state/colors'
import { toScreen } from '../state/view/camera'
import { driveHandle } from './drive'
import { isCutOff, type Look } from './look'
import { paint, traceSegment, type Context, type Style } from './shapes'

/** In pixels. */
const WIDTH = 2.5
const widthOf = ({ mass, motion }: Wall) => (mass ? 7 : motion ? 4.5 : WIDTH)

const indexIn = onceEach(indexById)

/** Where the run has taken it. */
export function seenWall({ experiment: { walls }, frame }: Sight, wall: Wall): Wall {
  if (!frame?.walls || !canMove(wall)) return wall
  return wallAt(wall, indexIn(walls)(wall.id), frame.walls)
}

export const hasLeftItsPlace = (sight: Sight, wall: Wall): boolean =>
  !samePoint(seenWall(sight, wall).from, wall.from)

export const isTakenAway = ({ frame }: Sight, { until = Infinity }: Wall): boolean =>
  frame !== undefined && frame.time >= until

/** Red if it is hotter than the balls are at the start, blue if it is colder, and amber if it is as hot. */
export function heatColor(setup: Setup, temperature: number): Color {
  const ratio = temperature / gasScales(setup).temperature
  return ratio > 1.05 ? 'danger' : ratio < 0.95 ? 'ball-0' : 'ball-4'
}

/** A hot or cold surface glows. */
export const heatStyles = (color: string): Style[] => [
  { stroke: withOpacity(color, 0.2), width: 11 },
  { stroke: color, width: 3.5 }
]

/** In a periodic arena, also where it comes back in at another edge. */
function stroke(context: Context, sight: Sight, wall: Wall, style: Style): void {
  const { from, to } = seenWall(sight, wall)
  paint(context, style, () => {
    for (const lap of imageShifts(sight.experiment.arena))
      traceSegment(context, sight, add(from, lap), add(to, lap))
  })
}

export const WALL_LOOK: Look<Wall> = {
  figure: 'line',
  tool: { key: 'W', tooltip: 'Drag to draw a wall' },
  changes: (wall) => canMove(wall) || wall.until !== undefined,
  draw(context, sight, wall, color) {
    const { temperature, until } = wall
    if (isTakenAway(sight, wall))
      return stroke(context, sight, wall, { stroke: withOpacity(color, 0.3), dash: [2, 5] })
    const styles = temperature
      ? heatStyles(sight.ink(heatColor(sight.experiment, temperature)))
      : [{ stroke: color, width: widthOf(wall) }]
    for (const style of styles) stroke(context, sight, wall, style)
    // One that is to go is perforated, but not broken: balls cannot pass it yet.
    if (until !== undefined) stroke(context, sight, wall, { stroke: sight.ink('surface'), dash: [4, 7] })
  },
  ring: (context, sight, wall, color) =>
    stroke(context, sight, wall, {
      stroke: color,
      width: isTakenAway(sight, wall) ? 1 : widthOf(wall) + WIDTH
    }),
  reach(sight, wall, point) {
    const radius = widthOf(wall) / 2 / sight.camera.pixelsPerMetre
    const laps = isCutOff(sight, point) ? [] : imageShifts(sight.experiment.arena)
    const seen = seenWall(sight, wall)
    return { gap: Math.min(...laps.map((lap) => distanceToWall(add(point, lap), seen))) - radius, radius }
  },
  handles(sight, wall) {
    if (hasLeftItsPlace(sight, wall)) return []
    const ends = (['from', 'to'] as const).map((kind) => ({ kind, at: toScreen(sight.camera, wall[kind]) }))
    return canMove(wall)
      ? [...ends, { kind: 'drive', at: toScreen(sight.camera, driveHandle(sight, wall)) }]
      : ends
  }
}
