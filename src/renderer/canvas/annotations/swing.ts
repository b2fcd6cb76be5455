import { soleObject } from '../../../experiment/edits/objects'
import { downOf, pendulumOf } from '../../../experiment/hanging'
import { add, magnitude, scale, type Vector } from '../../../physics/vector'
import { paint, traceLine } from '../../objects/shapes'
import { withOpacity } from '../../state/colors'
import { partWay, toScreen } from '../../state/view/camera'
import { beside, pastTip, type Annotation } from './labels'

/** In pixels. A lower pendulum has no room for the marks. */
const LEAST_RISE = 2

/** Of a hanging ball that is selected alone: its arc, its angle from the plumb line, and its height. */
export const annotateSwing: Annotation = (context, picture, labels) => {
  const { experiment, selection, frame, camera, digits } = picture
  const sole = soleObject(selection)
  const pendulum = !frame && sole?.list === 'balls' && pendulumOf(experiment, sole.index)
  if (!pendulum) return
  const { pivot, arm, length, angle, height } = pendulum
  const down = downOf(experiment)
  const color = picture.ink('accent-text')
  const reach = magnitude(arm) * camera.pixelsPerMetre
  const fromPivot = (offset: Vector) => toScreen(camera, add(pivot, offset))
  const [top, bob] = [toScreen(camera, pivot), fromPivot(arm)]
  const [lowest, level] = [length, length - height].map((depth) => fromPivot(scale(down, depth)))
  const plumb = Math.atan2(-down[1], down[0])
  const arc = (radius: number, from: number, to: number) =>
    context.arc(top.x, top.y, radius, plumb - (from * Math.PI) / 180, plumb - (to * Math.PI) / 180, to > from)
  const widest = Math.min(180, Math.max(45, Math.abs(angle) + 15))
  paint(context, { stroke: withOpacity(color, 0.45), dash: [3, 4] }, () => arc(reach, -widest, widest))
  if (height * camera.pixelsPerMetre < LEAST_RISE) return

  paint(context, { stroke: color, dash: [3, 3] }, () => {
    traceLine(context, top, lowest)
    traceLine(context, bob, level)
  })
  paint(context, { stroke: color }, () => arc(Math.min(30, reach / 2), 0, angle))
  paint(context, { stroke: color, width: 2.5 }, () => traceLine(context, level, lowest))
  labels.space.reserveLine(top, lowest)
  labels.space.reserveLine(top, bob)
  const halfway = plumb - (angle * Math.PI) / 360
  const inAngle = { x: top.x + 30 * Math.cos(halfway), y: top.y + 30 * Math.sin(halfway) }
  labels.add({
    text: `${digits.given(Math.abs(angle))}°`,
    color,
    rank: 'result',
    places: (size) => [...pastTip(top, inAngle)(size), ...beside(inAngle)(size)]
  })
  const middle = partWay(level, lowest)
  labels.add({
    text: `height ${digits.quantity(height, 'm')}`,
    color,
    rank: 'result',
    places: pastTip({ ...middle, x: middle.x + Math.sign(angle) }, middle)
  })
}
