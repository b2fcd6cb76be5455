import { arenaBox, trackLine, type Box } from '../../../experiment/edits/bounds'
import { tidySum } from '../../../experiment/edits/geometry'
import { wrapped } from '../../../physics/periodic'
import { add } from '../../../physics/vector'
import { isCarried } from '../../run/sight'
import { screenX, screenY, visibleBox, type Camera } from '../../state/view/camera'
import { gridOf, multiples } from '../../state/view/grid'
import { formatShort } from '../../numbers/formatNumber'
import { FONT_FAMILY } from '../../ui/theme'
import type { Painter, Picture } from '../picture'
import { paint, toScreenBox, traceBox, traceLine, type Context } from '../../objects/shapes'
import { heatColor, heatStyles } from '../../objects/wall'

/**
 * The part of the view that balls can reach; an open arena has no end. The floor and its grid are the lab's, so
 * it comes with a camera that has moved over them with the frame of reference.
 */
function floorOf(picture: Picture): { camera: Camera; floor: Box } {
  const { experiment, shift } = picture
  const { arena } = experiment
  const camera = { ...picture.camera, centre: add(picture.camera.centre, shift) }
  const view = visibleBox(camera)
  if (arena.boundary === 'open') return { camera, floor: view }
  const { min, max } = arenaBox({ ...arena, origin: add(arena.origin, shift) })
  const floor: Box = {
    min: [Math.max(min[0], view.min[0]), Math.max(min[1], view.min[1])],
    max: [Math.min(max[0], view.max[0]), Math.min(max[1], view.max[1])]
  }
  return { camera, floor }
}

/** The lab's coordinate at a line of the grid, which a moving view may have taken past a periodic arena's edge. */
function coordinateAt(picture: Picture, axis: number, value: number): number {
  if (!isCarried(picture)) return value
  const { arena } = picture.experiment
  return tidySum(value, wrapped(arena, [value, value])[axis] - value)
}

export const paintFloor: Painter = (context, picture) => {
  const { experiment } = picture
  const { camera, floor } = floorOf(picture)
  if (floor.min[0] > floor.max[0] || floor.min[1] > floor.max[1]) return
  const box = toScreenBox(camera, floor)
  const cloth = experiment.table ? 'cloth-' : ''
  paint(context, { fill: picture.ink(cloth ? 'cloth' : 'surface') }, () => traceBox(context, box))

  const { minor, major } = gridOf(camera)
  for (const [step, color] of [
    [minor, 'grid'],
    [major, 'grid-strong']
  ] as const) {
    context.fillStyle = picture.ink(cloth + color)
    for (const x of multiples(step, floor.min[0], floor.max[0])) {
      context.fillRect(Math.floor(screenX(camera, x)), box.top, 1, box.bottom - box.top)
    }
    if (experiment.physics.track) continue
    for (const y of multiples(step, floor.min[1], floor.max[1])) {
      context.fillRect(box.left, Math.floor(screenY(camera, y)), box.right - box.left, 1)
    }
  }

  if (experiment.physics.track) {
    const y = screenY(camera, trackLine(experiment))
    paint(context, { stroke: picture.ink('border-strong'), width: 3 }, () =>
      traceLine(context, { x: box.left, y }, { x: box.right, y })
    )
  }
}

export const paintBoundary: Painter = (context, { experiment, camera, ink }) => {
  const { arena } = experiment
  if (arena.boundary === 'open') return
  const style =
    arena.boundary === 'walls'
      ? { stroke: ink('wall'), width: 2.5 }
      : { stroke: ink('text-muted'), width: 1.5, dash: [7, 5] }
  context.lineJoin = 'round'
  for (const each of arena.temperature ? heatStyles(ink(heatColor(experiment, arena.temperature))) : [style])
    paint(context, each, () => traceBox(context, toScreenBox(camera, arenaBox(arena))))
}

/** Labels stand outside the arena, or along the canvas's edge where the arena runs past it. */
export function axisLabels(context: Context, picture: Picture) {
  const { experiment } = picture
  const { camera, floor } = floorOf(picture)
  const box = toScreenBox(camera, floor)
  const { major } = gridOf(camera)
  const labelled = (axis: number, values: number[]) => {
    const { unit, size, show } = picture.digits.units.of('m', axis === 1)
    const named = size < 0 ? 0 : values.length - 1
    return values.map((value, i) => ({
      value,
      text: formatShort(show(coordinateAt(picture, axis, value)), 14) + (i === named ? ` ${unit}` : '')
    }))
  }
  context.font = `12px ${FONT_FAMILY}`

  const inset = 24 / camera.pixelsPerMetre
  const view = visibleBox(camera)
  const along = (axis: number) =>
    labelled(
      axis,
      multiples(
        major,
        Math.max(floor.min[axis], view.min[axis] + inset),
        Math.min(floor.max[axis], view.max[axis] - inset)
      )
    )

  const y = Math.min(box.bottom + 15, camera.height - 11)
  return (experiment.physics.track ? [0] : [0, 1]).flatMap((axis) =>
    along(axis).map(({ value, text }) => {
      const { width } = context.measureText(text)
      const x = Math.max(box.left - 10, width + 6) - width / 2
      return {
        text,
        width,
        at: axis === 0 ? { x: screenX(camera, value), y } : { x, y: screenY(camera, value) }
      }
    })
  )
}

export const paintAxes: Painter = (context, picture) => {
  context.fillStyle = picture.ink('text-muted')
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  for (const { text, at } of axisLabels(context, picture)) context.fillText(text, at.x, at.y)
}
