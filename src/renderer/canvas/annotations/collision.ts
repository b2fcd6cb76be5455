import { perpendicular } from '../../../experiment/edits/geometry'
import type { Contact } from '../../../physics/collision'
import { add, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { isKnown } from '../../run/veil'
import { toScreen, type ScreenPoint } from '../../state/view/camera'
import { withOpacity } from '../../state/colors'
import { drawBroadArrow, drawDot, paint, traceLine } from '../../objects/shapes'
import { momentumTipOf } from './arrows'
import { isCramped, MOST_NUMBERED, type Overlay } from './collisionOverlay'
import { drawVelocities } from './collisionVelocities'
import { pastTip, type Annotation } from './labels'
import { lineFigure } from './nearness'

/** Up to this many balls or contacts get arrows. */
const MOST_DRAWN = 60

/** The collision at the playhead. While results are hidden, only what the set-up tells. */
export const annotateCollision: Annotation = (context, picture, labels) => {
  const { collision, shown, camera } = picture
  if (!collision) return
  const overlay = { context, picture, labels, collision }
  const contacts = collision.contacts.slice(0, MOST_DRAWN)
  for (const contact of contacts) drawAxes(overlay, contact)
  if (collision.kind !== 'overlap') {
    if (shown.impulses && isKnown(collision.fixedImpulse))
      for (const contact of contacts) drawImpulse(overlay, contact)
    for (const ball of collision.balls.slice(0, MOST_DRAWN)) drawVelocities(overlay, ball)
  }
  for (const { point } of contacts) {
    const at = toScreen(camera, point)
    drawDot(context, at, contacts.length > MOST_NUMBERED ? 2.5 : 4, picture.ink('text'))
    labels.space.reserve(at, 9)
  }
}

const along = ({ x, y }: ScreenPoint, [dx, dy]: Vector, pixels: number) => ({
  x: x + dx * pixels,
  y: y - dy * pixels
})

/** The normal and the tangent. Among several contacts they are short, and only the first pair is named. */
function drawAxes({ context, picture, labels, collision }: Overlay, contact: Contact): void {
  const { camera, balls, experiment } = picture
  const at = toScreen(camera, contact.point)
  const radii = [contact.ball, ...(contact.other.kind === 'ball' ? [contact.other.index] : [])].map(
    (i) => balls.radius[i]
  )
  const rim = Math.max(...radii) * camera.pixelsPerMetre
  const isAlone = collision.contacts.length === 1
  const reach = Math.min(isAlone ? 2 * rim + 80 : rim + 12, 0.45 * camera.height)
  const color = picture.ink('text-muted')
  const axes = [
    { text: 'normal', direction: contact.normal, length: reach, dash: [7, 4] },
    { text: 'tangent', direction: perpendicular(contact.normal), length: 0.75 * reach, dash: [2, 4] }
  ]
  // On a track the normal is the track itself, and nothing moves along the tangent.
  for (const { text, direction, length, dash } of experiment.physics.track ? [] : axes) {
    const ends = [length, -length].map((pixels) => along(at, direction, pixels))
    paint(context, { stroke: color, dash }, () => traceLine(context, ends[0], ends[1]))
    if (contact !== collision.contacts[0] || collision.contacts.length > MOST_NUMBERED || isCramped(picture))
      continue
    labels.space.reserveLine(ends[0], ends[1], 1)
    labels.add({
      text,
      color,
      rank: 'value',
      weight: 450,
      height: 12,
      of: [lineFigure(ends[0], ends[1])],
      places: (size) => ends.flatMap((end) => pastTip(at, end, [5])(size))
    })
  }
}

/** From the point of contact, the push on each of the two, friction's included. */
function drawImpulse({ context, picture, labels, collision }: Overlay, contact: Contact): void {
  const { point, normal, impulse, other, friction } = contact
  const at = toScreen(picture.camera, point)
  const push = add(scale(normal, impulse), scale(perpendicular(normal), friction?.impulse ?? 0))
  const pushes = [scale(push, -1), push]
  // Plain reflection does not push the two equally, which is its mistake.
  const second =
    collision.step && other.kind === 'ball' && collision.balls.find(({ index }) => index === other.index)
  if (second) pushes[1] = scale(subtract(second.after, second.before), picture.balls.mass[second.index])
  const sizes = pushes.map((push) => picture.digits.quantity(magnitude(push), 'kg·m/s'))
  const color = picture.ink('accent-text')
  const tips = pushes.map((push) => momentumTipOf(picture, point, push))
  for (const tip of tips) drawBroadArrow(context, at, tip, withOpacity(color, 0.26))
  if (!picture.shown.values || collision.contacts.length > MOST_NUMBERED || isCramped(picture)) return
  for (const ends of sizes[0] === sizes[1] ? [[1, 0]] : [[0], [1]]) {
    labels.add({
      text: `impulse ${sizes[ends[0]]}`,
      color,
      rank: 'value',
      height: 12,
      of: ends.map((end) => lineFigure(at, tips[end])),
      hasLeader: true,
      places: (size) =>
        [6, 20, 36, 54, 74].flatMap((gap) => ends.flatMap((end) => pastTip(at, tips[end], [gap])(size)))
    })
  }
}
