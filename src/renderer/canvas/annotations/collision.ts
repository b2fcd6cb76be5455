import { perpendicular } from '../../../experiment/edits/geometry'
import type { CollidingBall, Collision, Contact } from '../../../physics/collision'
import { add, cross, dot, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { pixelsBetween, toScreen, type ScreenPoint } from '../../state/view/camera'
import { shownSides } from '../../run/shownSides'
import { formatResult } from '../../ui/numbers/formatNumber'
import { themeColor, withOpacity } from '../../ui/theme'
import { colorOf, type Picture } from '../picture'
import { drawArrow, drawBroadArrow, drawDot, paint, traceLine } from '../shapes'
import { markIfShort, momentumTipOf, sizeOf, tipOf } from './arrows'
import { lineFigure } from './nearness'
import { alongShaft, pastTip, type Labels, type Annotation } from './labels'

/** Up to this many balls or contacts get numbers, and up to that many get arrows. */
const MOST_NUMBERED = 4
const MOST_DRAWN = 60
/** In pixels. */
const ROW_HEIGHT = 20
const SHORTEST_NUMBERED = 25
const SMALLEST_LABELLED = 9

interface Overlay {
  readonly context: CanvasRenderingContext2D
  readonly picture: Picture
  readonly labels: Labels
  readonly collision: Collision
}

/** Round balls this small, labels would pile up. Only the speeds that fit are written, until the view closes in. */
export const isCramped = ({ collision, balls, camera }: Picture): boolean =>
  collision?.balls.every(({ index }) => balls.radius[index] * camera.pixelsPerMetre < SMALLEST_LABELLED) ??
  false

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

/** From the point of contact, the push on each of the two. */
function drawImpulse({ context, picture, labels, collision }: Overlay, contact: Contact): void {
  const { point, normal, impulse, other } = contact
  const at = toScreen(picture.camera, point)
  const pushes = [scale(normal, -impulse), scale(normal, impulse)]
  // Plain reflection does not push the two equally, which is its mistake.
  const second =
    collision.step && other.kind === 'ball' && collision.balls.find(({ index }) => index === other.index)
  if (second) pushes[1] = scale(subtract(second.after, second.before), picture.balls.mass[second.index])
  const sizes = pushes.map((push) => formatResult(magnitude(push)))
  const color = themeColor('accent-text')
  const tips = pushes.map((push) => momentumTipOf(picture, point, push))
  for (const tip of tips) drawBroadArrow(context, at, tip, withOpacity(color, 0.26))
  if (!picture.shown.values || collision.contacts.length > MOST_NUMBERED || isCramped(picture)) return
  for (const ends of sizes[0] === sizes[1] ? [[1, 0]] : [[0], [1]]) {
    labels.add({
      text: `impulse ${sizes[ends[0]]} kg·m/s`,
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

/**
 * The velocity before arrives at the ball, and the one after leaves it. So each lies, with its label, on its own
 * ball's side of the contact.
 */
function drawVelocities(overlay: Overlay, ball: CollidingBall): void {
  const { context, picture, labels, collision } = overlay
  const { viewpoint, shown, concealed, camera, balls } = picture
  const color = colorOf(picture, ball.index)
  const before = subtract(ball.before, viewpoint.before)
  const after = subtract(ball.after, viewpoint.after)
  const sides = shownSides(collision, concealed)
  const fastest = Math.max(...sides.map((side) => magnitude(ball[side])))
  const row = rowOffset(overlay, ball)
  if (shown.parts && !row) drawParts(overlay, ball, [before, after].slice(0, sides.length))
  const moments = [
    { word: 'before', side: -1, velocity: before, ink: withOpacity(color, 0.55), dash: [6, 3], weight: 450 },
    { word: 'after', side: 1, velocity: after, ink: color, dash: [], weight: 650 }
  ]
  for (const { word, side, velocity, ink, dash, weight } of moments.slice(0, sides.length)) {
    const start = row ? add(ball.position, scale(row, -side)) : ball.position
    const [centre, far] = [toScreen(camera, start), tipOf(picture, start, scale(velocity, side))]
    if (row) {
      drawDot(context, centre, 2.5, ink)
      labels.space.reserve(centre, 6)
    }
    if (shown.momenta) {
      const end = momentumTipOf(picture, start, scale(velocity, side * balls.mass[ball.index]))
      drawBroadArrow(context, ...inTime(centre, end, side), withOpacity(color, word === 'after' ? 0.3 : 0.14))
    }
    const isAtRest = magnitude(velocity) <= 1e-10 * fastest
    drawArrow(context, ...inTime(centre, far, side), ink, { dash })
    const chevron = !isAtRest && markIfShort(context, ...inTime(centre, far, side), side * 9, ink)
    const end = chevron || far
    const arrow = labels.addArrow(centre, end, ball.index)
    if (collision.balls.length > MOST_NUMBERED) continue
    const value = isAtRest ? ': at rest' : shown.values ? ` ${sizeOf(picture, velocity, fastest)} m/s` : ''
    const rim = balls.radius[ball.index] * camera.pixelsPerMetre
    // With no arrow to follow, it goes to the side that is away from the contact.
    const from = isAtRest
      ? toScreen(camera, add(collision.contacts[0].point, subtract(start, ball.position)))
      : centre
    const gaps = [6, 12, 18, 32, 48, 66, 86]
      .filter((gap) => gap < rim + 20)
      .concat(rim + 6, rim + 20, rim + 40, rim + 70)
    labels.add({
      text: word + value,
      color,
      weight,
      height: 12,
      rank: isAtRest && !row ? 'value' : 'result',
      of: row || pixelsBetween(centre, far) > rim ? [arrow] : [arrow, { centre, rim, ball: ball.index }],
      hasLeader: !isCramped(picture),
      places: (size) => [...pastTip(from, end, gaps)(size), ...alongShaft(centre, end, size)]
    })
  }
}

/** The tail and the tip of an arrow that leaves a ball's centre or, before the collision, arrives there. */
const inTime = (centre: ScreenPoint, far: ScreenPoint, side: number): [ScreenPoint, ScreenPoint] =>
  side > 0 ? [centre, far] : [far, centre]

/**
 * In a head-on collision the arrows would hide one another, so they stand in rows: before above, and after below.
 * This is the way to a ball's upper row, in metres.
 */
function rowOffset({ picture, collision }: Overlay, ball: CollidingBall): Vector | undefined {
  const { experiment, balls, camera, viewpoint } = picture
  const [{ normal }] = collision.contacts
  const isAlongNormal = ({ before }: CollidingBall) => {
    const velocity = subtract(before, viewpoint.before)
    return Math.abs(cross(velocity, normal)) <= 0.01 * magnitude(velocity)
  }
  const isHeadOn =
    experiment.physics.track || (collision.contacts.length === 1 && collision.balls.every(isAlongNormal))
  if (!isHeadOn || collision.balls.length > MOST_NUMBERED) return
  const radius = Math.max(...collision.balls.map(({ index }) => balls.radius[index]))
  const reach = radius + (ROW_HEIGHT * (collision.balls.indexOf(ball) + 1)) / camera.pixelsPerMetre
  const across = perpendicular(normal)
  return scale(across, across[1] < 0 || (across[1] === 0 && across[0] > 0) ? -reach : reach)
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
  if (own.length !== 1 || collision.balls.length > MOST_NUMBERED || isCramped(picture)) return
  const color = colorOf(picture, ball.index)
  const centre = toScreen(picture.camera, ball.position)
  velocities.forEach((velocity, isAfter) => {
    const side = isAfter ? 1 : -1
    const whole = tipOf(picture, ball.position, scale(velocity, side))
    for (const [letter, axis] of [
      ['n', own[0].normal],
      ['t', perpendicular(own[0].normal)]
    ] as const) {
      // A smooth ball keeps its tangent part, which is so drawn once.
      if (letter === 't' && !isAfter && velocities.length > 1) continue
      const part = dot(velocity, axis)
      const tip = tipOf(picture, ball.position, scale(axis, side * part))
      // A part that is nothing, or all, would only hide under another arrow.
      if (pixelsBetween(centre, tip) < 3 || pixelsBetween(whole, tip) < 3) continue
      paint(context, { stroke: withOpacity(color, 0.45), dash: [1.5, 3] }, () =>
        traceLine(context, tip, whole)
      )
      drawArrow(context, ...inTime(centre, tip, side), withOpacity(color, 0.7), { width: 1.1 })
      labels.space.reserveLine(centre, tip, 1)
      const text = `${letter}${isAfter && letter === 'n' ? '′' : ''} ${formatResult(part)}`
      // The stepped solver has numbers of its own to show here.
      if (picture.shown.values && !collision.step && pixelsBetween(centre, tip) >= SHORTEST_NUMBERED)
        labels.add({
          text,
          color,
          rank: 'aside',
          within: ball.index,
          of: [lineFigure(centre, tip, ball.index)],
          height: 10,
          weight: 450,
          places: pastTip(centre, tip, [3, 10])
        })
    }
  })
}
