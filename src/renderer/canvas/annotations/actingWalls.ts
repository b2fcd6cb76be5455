import { arenaBox } from '../../../experiment/edits/bounds'
import { middleOfWall, normalOf } from '../../../experiment/edits/wallBehaviour'
import type { Wall } from '../../../experiment/experiment'
import { regionName } from '../../../experiment/gas/regions'
import { acts, canMove } from '../../../experiment/setup/wall'
import { KT, labelIn } from '../../../experiment/shownUnits'
import { add, scale, type Vector } from '../../../physics/vector'
import { describeDrive, reachOf, travelTime } from '../../objects/drive'
import { seenOutline } from '../../objects/region'
import {
  drawArrow,
  drawBroadArrow,
  paint,
  toScreenBox,
  traceSegment,
  type Context
} from '../../objects/shapes'
import { heatColor, isTakenAway, seenWall } from '../../objects/wall'
import { regionColor, withOpacity } from '../../state/colors'
import { toScreen } from '../../state/view/camera'
import type { Picture } from '../picture'
import { beside, pastTip, type Annotation } from './labels'

/** More than these would cover the scene with arrows and labels. */
const MOST_MARKED = 12

function describeHeat({ digits }: Picture, temperature: number): string {
  return `${labelIn('kT', digits.units.of(KT).unit)} ${digits.givenQuantity(temperature, KT)}`
}

/** Where a driven wall goes, in dashes and with an arrow; or the arrow of a piston's load, which goes with it. */
function drawDrive(context: Context, picture: Picture, wall: Wall): void {
  const { camera, ink } = picture
  const reach = reachOf(picture, wall)
  const middle = middleOfWall(seenWall(picture, wall))
  const at = (share: number, from: Vector = middle) => toScreen(camera, add(from, scale(reach, share)))
  const color = withOpacity(ink('wall'), 0.6)
  const ghost = (share: number) =>
    paint(context, { stroke: color, dash: [5, 4] }, () =>
      traceSegment(context, picture, add(wall.from, scale(reach, share)), add(wall.to, scale(reach, share)))
    )
  if (!wall.motion) return drawBroadArrow(context, at(1), at(0), color)
  const { amplitude, phase = 0 } = wall.motion
  if (!amplitude) {
    const stops = travelTime(wall) > 0
    if (stops) ghost(1)
    return drawArrow(context, at(0), at(1, stops ? middleOfWall(wall) : middle), color, { width: 1.75 })
  }
  const centre = -Math.sin((phase * Math.PI) / 180)
  for (const way of [1, -1]) {
    ghost(centre + way)
    drawArrow(context, at(centre, middleOfWall(wall)), at(centre + way, middleOfWall(wall)), color, {
      width: 1.25
    })
  }
}

/** What each wall does, beside it. */
export const annotateActingWalls: Annotation = (context, picture, labels) => {
  const { experiment, camera, digits, ink, shown } = picture
  const { arena, walls } = experiment
  if (arena.temperature && shown.values) {
    const { left, right, top } = toScreenBox(camera, arenaBox(arena))
    labels.add({
      text: `Sides: ${describeHeat(picture, arena.temperature)}`,
      color: ink(heatColor(experiment, arena.temperature)),
      rank: 'value',
      places: beside({ x: left + 0.85 * (right - left), y: top }, [8, 20])
    })
  }
  const acting = walls.filter((wall) => acts(wall) && !isTakenAway(picture, wall))
  const told = new Set<number | undefined>()
  for (const wall of acting.length <= MOST_MARKED ? acting : []) {
    const { temperature, until } = wall
    // At a collision they would be taken for its own arrows.
    if (canMove(wall) && !picture.collision) drawDrive(context, picture, wall)
    // Walls of one temperature have one colour, and so need only one label.
    if (!shown.values || (temperature && until === undefined && told.has(temperature))) continue
    told.add(temperature)
    const text = [
      wall.mass && digits.givenQuantity(wall.mass, 'kg'),
      canMove(wall) && (wall.motion || wall.force) && describeDrive(digits, wall),
      temperature && describeHeat(picture, temperature),
      until !== undefined && `until ${digits.givenQuantity(until, 's')}`
    ]
    // A quarter of the way along, clear of its arrow, and behind a piston.
    const { from, to } = seenWall(picture, wall)
    const point = add(scale(from, 0.75), scale(to, 0.25))
    const ahead = toScreen(camera, add(point, scale(normalOf(wall), 1 / camera.pixelsPerMetre)))
    labels.add({
      text: text.filter(Boolean).join(' · '),
      color: ink(temperature ? heatColor(experiment, temperature) : 'text-soft'),
      rank: 'value',
      places: pastTip(ahead, toScreen(camera, point), [10, 22, 40])
    })
  }
}

/** Each region's name, in its top left corner, or further along if a wall is in the way. */
export const annotateRegions: Annotation = (_, picture, labels) => {
  const { experiment, camera, ink } = picture
  experiment.regions.forEach((region, index) => {
    const corners = seenOutline(picture, region).map((corner) => toScreen(camera, corner))
    const [corner] = corners.toSorted((a, b) => a.x + a.y - (b.x + b.y))
    if (!corner) return
    labels.add({
      text: regionName(experiment, index),
      color: ink(regionColor(index)),
      rank: 'name',
      weight: 650,
      places: ({ width, height }) =>
        [12, 32, 52].flatMap((indent) =>
          [0, 1, 2].map((row) => ({
            x: corner.x + indent + width / 2,
            y: corner.y + 12 + (1.5 * row + 0.5) * height
          }))
        )
    })
  })
}
