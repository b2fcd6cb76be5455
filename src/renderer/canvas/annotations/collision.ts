import { perpendicular } from '../../../experiment/edits/geometry'
import type { CollidingBall, Collision, Contact } from '../../../physics/collision'
import { dot, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { pixelsBetween, toScreen, type ScreenPoint } from '../../state/view/camera'
import { shownSides } from '../../run/shownSides'
import { formatNumber } from '../../ui/numbers/formatNumber'
import { themeColor, withOpacity } from '../../ui/theme'
import { colorOf, type Picture } from '../picture'
import { drawArrow, drawBroadArrow, drawDot, paint, traceLine } from '../shapes'
import { momentumTipOf, sizeOf, tipOf } from './arrows'
import { alongShaft, pastTip, type Labels, type Annotation } from './labels'

/** Up to this many balls or contacts get numbers, and up to that many get arrows. */
const MOST_NUMBERED = 4
const MOST_DRAWN = 60
/** In pixels. */
const ROW_HEIGHT = 20
const SHORTEST_NUMBERED = 25

interface Overlay {
  readonly context: CanvasRenderingContext2D
  readonly picture: Picture
  readonly labels: Labels
  readonly collision: Collision
}

/** The collision at the playhead. While results are hidden, only what the set-up tells. */
export const annotateCollision: Annotation = (context, picture, labels) => {
  const { collision, shown, concealed, camera } = picture
  if (!collision) return
  const overlay = { context, picture, labels, collision }
  const contacts = collision.contacts.slice(0, MOST_DRAWN)
  for (const contact of contacts) drawAxes(overlay, contact)
  if (collision.kind !== 'overlap') {
    if (shown.impulses && !concealed) for (const contact of contacts) drawImpulse(overlay, contact)
    for (const ball of collision.balls.slice(0, MOST_DRAWN)) drawVelocities(overlay, ball)
  }
  for (const { point } of contacts) {
    const at = toScreen(camera, point)
    drawDot(context, at, contacts.length > MOST_NUMBERED ? 2.5 : 4, themeColor('text'))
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
  const color = themeColor('text-muted')
  const axes = [
    { text: 'normal', direction: contact.normal, length: reach, dash: [7, 4] },
    { text: 'tangent', direction: perpendicular(contact.normal), length: 0.75 * reach, dash: [2, 4] }
  ]
  // On a track the normal is the track itself, and nothing moves along the tangent.
  for (const { text, direction, length, dash } of experiment.physics.track ? [] : axes) {
    const ends = [length, -length].map((pixels) => along(at, direction, pixels))
    paint(context, { stroke: color, dash }, () => traceLine(context, ends[0], ends[1]))
    if (contact !== collision.contacts[0] || collision.contacts.length > MOST_NUMBERED) continue
    labels.space.reserveLine(ends[0], ends[1], 1)
    labels.add({
      text,
      color,
      rank: 'value',
      weight: 450,
      height: 12,
      places: (size) => ends.flatMap((end) => pastTip(at, end, [5])(size))
    })
  }
}

/** From the point of contact, the push on each of the two. */
function drawImpulse({ context, picture, labels, collision }: Overlay, contact: Contact): void {
  const { point, normal, impulse, other } = contact
  const at = toScreen(picture.camera, point)
  const pushes = [scale(normal, -impulse), scale(normal, impulse)]
  // Plain reflection does not push the two equally, which is its mistake.
  const second =
    collision.step && other.kind === 'ball' && collision.balls.find(({ index }) => index === other.index)
  if (second) pushes[1] = scale(subtract(second.after, second.before), picture.balls.mass[second.index])
  const sizes = pushes.map((push) => formatNumber(magnitude(push)))
  const color = themeColor('accent-text')
  const tips = pushes.map((push) => momentumTipOf(picture, point, push))
  for (const tip of tips) drawBroadArrow(context, at, tip, withOpacity(color, 0.26))
  if (!picture.shown.values || collision.contacts.length > MOST_NUMBERED) return
  for (const ends of sizes[0] === sizes[1] ? [[1, 0]] : [[0], [1]]) {
    labels.add({
      text: `impulse ${sizes[ends[0]]} kg·m/s`,
      color,
      rank: 'value',
      height: 12,
      places: (size) =>
        [6, 20, 36, 54, 74].flatMap((gap) => ends.flatMap((end) => pastTip(at, tips[end], [gap])(size)))
    })
  }
}

function drawVelocities(overlay: Overlay, ball: CollidingBall): void {
  const { context, picture, labels, collision } = overlay
  const { viewpoint, shown, concealed, camera, balls } = picture
  const color = colorOf(picture, ball.index)
  const before = subtract(ball.before, viewpoint.before)
  const after = subtract(ball.after, viewpoint.after)
  const sides = shownSides(collision, concealed)
  const fastest = Math.max(magnitude(ball.before), magnitude(ball.after))
  // All its speeds end at the same decimal place.
  const largest = collision.balls
    .slice(0, MOST_NUMBERED)
    .reduce((most, other) => Math.max(most, ...sides.map((side) => magnitude(other[side]))), 0)
  if (shown.parts) drawParts(overlay, ball, [before, after].slice(0, sides.length))
  const moments = [
    { word: 'before', side: -1, velocity: before, ink: withOpacity(color, 0.55), dash: [6, 3], weight: 450 },
    { word: 'after', side: 1, velocity: after, ink: color, dash: [], weight: 650 }
  ]
  for (const { word, side, velocity, ink, dash, weight } of moments.slice(0, sides.length)) {
    const start = subtract(ball.position, [0, side * rowOffset(overlay, ball)])
    const [centre, tip] = [toScreen(camera, start), tipOf(picture, start, velocity)]
    if (start[1] !== ball.position[1]) drawDot(context, centre, 2.5, ink)
    if (shown.momenta) {
      const end = momentumTipOf(picture, start, scale(velocity, balls.mass[ball.index]))
      drawBroadArrow(context, centre, end, withOpacity(color, word === 'after' ? 0.3 : 0.14))
    }
    drawArrow(context, centre, tip, ink, { dash })
    labels.space.reserveLine(centre, tip)
    if (collision.balls.length > MOST_NUMBERED) continue
    const isAtRest = magnitude(velocity) <= 1e-10 * fastest
    const value = isAtRest ? ': at rest' : shown.values ? ` ${sizeOf(picture, velocity, 4, largest)} m/s` : ''
    // It may have to step out of a ball, but any farther from its arrow it would seem to belong to another.
    const rim = balls.radius[ball.index] * camera.pixelsPerMetre
    const nearTip = pastTip(
      centre,
      tip,
      [6, 18, 32, 48, 66, 86].filter((gap) => gap < rim + 20).concat(rim + 20)
    )
    labels.add({
      text: word + value,
      color,
      weight,
      height: 12,
      rank: isAtRest ? 'value' : 'result',
      places: (size) => [...nearTip(size), ...alongShaft(centre, tip, size)]
    })
  }
}

/** In metres. On a track the arrows would hide one another, so they stand in rows: before above, and after below. */
function rowOffset(
  { picture: { experiment, balls, camera }, collision }: Overlay,
  ball: CollidingBall
): number {
  if (!experiment.physics.track || collision.balls.length > MOST_NUMBERED) return 0
  const radius = Math.max(...collision.balls.map(({ index }) => balls.radius[index]))
  return radius + (ROW_HEIGHT * (collision.balls.indexOf(ball) + 1)) / camera.pixelsPerMetre
}

/** A ball with several contacts has no one normal to take parts along. */
function drawParts(
  { context, picture, labels, collision }: Overlay,
  ball: CollidingBall,
  velocities: Vector[]
): void {
  const own = collision.contacts.filter(
    ({ ball: first, other }) => first === ball.index || (other.kind === 'ball' && other.index === ball.index)
  )
  if (own.length !== 1 || collision.balls.length > MOST_NUMBERED || picture.experiment.physics.track) return
  const color = colorOf(picture, ball.index)
  const centre = toScreen(picture.camera, ball.position)
  const drawn: ScreenPoint[] = []
  velocities.forEach((velocity, isAfter) => {
    const whole = tipOf(picture, ball.position, velocity)
    for (const [letter, axis] of [
      ['n', own[0].normal],
      ['t', perpendicular(own[0].normal)]
    ] as const) {
      const part = dot(velocity, axis)
      const tip = tipOf(picture, ball.position, scale(axis, part))
      // A part that is nothing, or all, would only hide under another arrow.
      if (pixelsBetween(centre, tip) < 3 || pixelsBetween(whole, tip) < 3) continue
      paint(context, { stroke: withOpacity(color, 0.45), dash: [1.5, 3] }, () =>
        traceLine(context, tip, whole)
      )
      if (drawn.some((other) => pixelsBetween(other, tip) < 1e-6)) continue
      drawn.push(tip)
      drawArrow(context, centre, tip, withOpacity(color, 0.7), { width: 1.1 })
      labels.space.reserveLine(centre, tip, 1)
      const text = `${letter}${isAfter ? '′' : ''} ${formatNumber(part, { digits: 3 })}`
      // The stepped solver has numbers of its own to show here.
      if (picture.shown.values && !collision.step && pixelsBetween(centre, tip) >= SHORTEST_NUMBERED)
        labels.add({
          text,
          color,
          rank: 'aside',
          within: ball.index,
          height: 10,
          weight: 450,
          places: pastTip(centre, tip, [3, 10])
        })
    }
  })
}
