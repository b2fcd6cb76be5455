import { perpendicular } from '../../../experiment/edits/geometry'
import type { CollidingBall } from '../../../physics/collision'
import { add, cross, dot, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { knownSides } from '../../run/veil'
import { pixelsBetween, toScreen, type ScreenPoint } from '../../state/view/camera'
import { withOpacity } from '../../state/colors'
import { colorOf } from '../picture'
import { drawArrow, drawBroadArrow, drawDot, paint, traceLine } from '../../objects/shapes'
import { markIfShort, momentumTipOf, sizeOf, tipOf } from './arrows'
import { isCramped, MOST_NUMBERED, type Overlay } from './collisionOverlay'
import { alongShaft, pastTip } from './labels'
import { lineFigure } from './nearness'

/** In pixels. */
const ROW_HEIGHT = 20
const SHORTEST_NUMBERED = 25

/**
 * The velocity before arrives at the ball, and the one after leaves it. So each lies, with its label, on its own
 * ball's side of the contact.
 */
export function drawVelocities(overlay: Overlay, ball: CollidingBall): void {
  const { context, picture, labels, collision } = overlay
  const { viewpoint, shown, camera, balls } = picture
  const color = colorOf(picture, ball.index)
  const before = subtract(ball.before, viewpoint.before)
  const after = subtract(ball.after, viewpoint.after)
  const sides = knownSides(collision)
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
    const value = isAtRest ? ': at rest' : shown.values ? ` ${sizeOf(picture, velocity, 'm/s', fastest)}` : ''
    const rim = balls.radius[ball.index] * camera.pixelsPerMetre
    // With no arrow to follow, it goes to the side that is away from the contact.
    const from = isAtRest
      ? toScreen(
          camera,
          add(collision.contacts.at(0)?.point ?? ball.position, subtract(start, ball.position))
        )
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
  // A jam may have needed no impulse, and then has no contacts.
  const normal = collision.contacts.at(0)?.normal ?? [1, 0]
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
      const changes = letter === 'n' || Boolean(own[0].friction?.impulse)
      if (!changes && !isAfter && velocities.length > 1) continue
      const part = dot(velocity, axis)
      const tip = tipOf(picture, ball.position, scale(axis, side * part))
      // A part that is nothing, or all, would only hide under another arrow.
      if (pixelsBetween(centre, tip) < 3 || pixelsBetween(whole, tip) < 3) continue
      paint(context, { stroke: withOpacity(color, 0.45), dash: [1.5, 3] }, () =>
        traceLine(context, tip, whole)
      )
      drawArrow(context, ...inTime(centre, tip, side), withOpacity(color, 0.7), { width: 1.1 })
      labels.space.reserveLine(centre, tip, 1)
      const text = `${letter}${isAfter && changes ? '′' : ''} ${picture.digits.result(picture.digits.units.of('m/s').show(part))}`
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
