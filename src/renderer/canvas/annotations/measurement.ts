import { subtract } from '../../../physics/vector'
import { headingTo, partWay, pixelsBetween, toScreen } from '../../state/view/camera'
import { describeSpan } from '../../tools/readout'
import { drawDot, paint, traceLine } from '../../objects/shapes'
import { beside, pastTip, type Annotation } from './labels'

/** The ruler: its line, its x and y parts, and its angle from +x. */
export const annotateMeasurement: Annotation = (context, picture, labels) => {
  const { measurement, camera } = picture
  if (!measurement) return
  const color = picture.ink('accent-text')
  const [from, to] = [toScreen(camera, measurement.from), toScreen(camera, measurement.to)]
  const corner = { x: to.x, y: from.y }
  const angle = headingTo(from, to)
  const arc = Math.min(26, pixelsBetween(from, to) / 2)
  paint(context, { stroke: color, dash: [3, 3] }, () => {
    traceLine(context, from, corner)
    traceLine(context, corner, to)
  })
  paint(context, { stroke: color }, () => {
    traceLine(context, from, { x: from.x + arc + 6, y: from.y })
    context.arc(from.x, from.y, arc, 0, angle, angle < 0)
  })
  paint(context, { stroke: color, width: 2 }, () => traceLine(context, from, to))
  for (const end of [from, to]) drawDot(context, end, 3.5, color)
  labels.space.reserveLine(from, to)
  labels.space.reserveLine(from, corner)
  labels.space.reserveLine(corner, to)

  const middle = partWay(from, to)
  labels.add({
    text: describeSpan(picture.digits, measurement),
    color,
    rank: 'name',
    weight: 650,
    height: 13,
    places: pastTip({ ...corner, y: corner.y + 0.01 }, middle, [8, 24, 44, 70, 100])
  })
  if (Math.min(pixelsBetween(from, corner), pixelsBetween(corner, to)) < 12) return
  const [x, y] = picture.digits.units
    .turned(subtract(measurement.to, measurement.from))
    .map((part) => picture.digits.quantity(part, 'm'))
  labels.add({ text: `Δx ${x}`, color, rank: 'value', places: beside({ x: middle.x, y: from.y }) })
  labels.add({ text: `Δy ${y}`, color, rank: 'value', places: pastTip(middle, { x: to.x, y: middle.y }) })
}
