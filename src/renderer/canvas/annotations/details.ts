import { magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { positionIn, velocityIn } from '../../../experiment/setup/ball'
import { goneFrom } from '../../run/frames'
import { isKnown } from '../../run/veil'
import { pixelsBetween, type ScreenPoint } from '../../state/view/camera'
import { ballsInDetail, HANDLE_RADIUS } from '../../tools/handles'
import { SELECTION_GAP } from '../../objects/circle'
import { withOpacity } from '../../state/colors'
import { isCramped } from './collisionOverlay'
import { around, type Size } from './labelSpace'
import { colorOf, discOf, type Picture } from '../picture'
import { drawArrow, drawBroadArrow, drawDot, type Context } from '../../objects/shapes'
import { markIfShort, momentumTipOf, sizeOf, tipOf } from './arrows'
import type { Figure } from './nearness'
import { alongShaft, pastTip, type Labels, type Annotation } from './labels'
import { annotateSpin } from './spin'

/** With more balls than this, only the selected ones say their mass and speed. */
const MOST_WITH_VALUES = 6
/** In characters. A name is cut to the first of these lengths at which it finds a place. */
const NAME_LENGTHS = [24, 16, 10, 6, 3, 2]
/** The radius, in pixels, from which a ball has room for labels beside its centre. */
const ROOMY = 22
/** In pixels. Set off at a slant, a wider label would stand so far out as to seem another ball's. */
const WIDEST_AT_A_SLANT = 60

const [UP, UP_LEFT, DOWN] = [-0.5 * Math.PI, -0.72 * Math.PI, 0.5 * Math.PI]

/** Each ball's name, mass and arrows. */
export const annotateDetails: Annotation = (context, picture, labels) => {
  const { experiment, selection, state, balls, shown, collision } = picture
  const colliding = collision?.balls.map(({ index }) => index) ?? []
  const few = colliding.length <= MOST_WITH_VALUES ? colliding : []
  const isTooSmall = isCramped(picture)
  const detailed = new Set([...ballsInDetail(experiment, selection.balls), ...few])
  for (const index of detailed) {
    if (goneFrom(picture.frame).has(index)) continue
    const color = colorOf(picture, index)
    const disc = discOf(picture, index)
    const standsOut = detailed.size <= MOST_WITH_VALUES || selection.balls.has(index)
    const isValued = shown.values && !isTooSmall && standsOut
    labels.discs.push(disc)
    // A collision draws its own balls' arrows.
    const hasArrow =
      isKnown(velocityIn(state, index)) &&
      !colliding.includes(index) &&
      annotateMotion(context, picture, labels, index, isValued)
    if (experiment.physics.spin && shown.velocities && standsOut && !colliding.includes(index))
      annotateSpin(context, picture, labels, index, isValued)
    if (disc.rim >= ROOMY || (hasArrow && disc.rim > 8)) {
      drawDot(context, disc.centre, 2.5, color)
      labels.space.reserve(disc.centre, 5)
    }

    const [name, ...shorter] = new Set(
      NAME_LENGTHS.map((most) => cutShort(experiment.balls[index].name, most))
    )
    const own = { color, within: index, of: [disc] }
    labels.add({
      ...own,
      text: name,
      shorter,
      rank: 'name',
      weight: 650,
      height: disc.rim < ROOMY ? 12 : 14,
      places: (size) => placesOn(disc, size, UP_LEFT, UP)
    })
    if (!isValued) continue
    const text = picture.digits.givenQuantity(balls.mass[index], 'kg')
    labels.add({ ...own, text, rank: 'mass', places: (size) => placesOn(disc, size, DOWN, DOWN) })
  }
}

export function cutShort(name: string, most: number): string {
  const characters = [...name]
  if (characters.length <= most) return name
  const kept = characters.slice(0, most - 1).join('')
  return `${kept.trimEnd()}…`
}

/** Returns whether there was an arrow to draw. */
function annotateMotion(
  context: Context,
  picture: Picture,
  labels: Labels,
  index: number,
  isValued: boolean
): boolean {
  const { state, balls, shown, feedback, viewpoint, collision } = picture
  const color = colorOf(picture, index)
  const position = positionIn(state, index)
  const velocity = subtract(
    bystanderVelocity(picture, index),
    collision ? viewpoint.after : viewpoint.velocity
  )
  const { centre, rim } = discOf(picture, index)
  const tip = tipOf(picture, position, velocity)
  if (!picture.frame && magnitude(viewpoint.velocity) > 0) {
    // The handle sets the velocity in the lab.
    drawArrow(context, centre, tipOf(picture, position, velocityIn(state, index)), withOpacity(color, 0.35), {
      width: 1.1
    })
  }
  // An arrow of under a millionth of a pixel is what rounding leaves of a ball at rest.
  if (pixelsBetween(centre, tip) < 1e-6) return false

  if (shown.momenta) {
    const momentum = scale(velocity, balls.mass[index])
    const end = momentumTipOf(picture, position, momentum)
    drawBroadArrow(context, centre, end, withOpacity(color, 0.3))
    labels.space.reserveLine(centre, end, 8)
    const text = sizeOf(picture, momentum, 'kg·m/s')
    if (isValued) labels.add({ text, color, rank: 'aside', places: pastTip(centre, end) })
  }
  if (shown.velocities) {
    drawArrow(context, centre, tip, color)
    labels.addArrow(centre, tip, index)
    // Among many small balls, it could not be told whose it was.
    const isClear = rim > HANDLE_RADIUS || isValued
    const chevron = isClear && markIfShort(context, centre, tip, rim + SELECTION_GAP + 4, color)
    if (chevron) labels.space.reserve(chevron, 10)
  }
  // The readout says the same, and would cover it.
  const isReadOut = feedback.readout && pixelsBetween(feedback.readout.at, tip) < 2 * HANDLE_RADIUS
  if (isValued && !isReadOut) {
    const end = shown.velocities ? tip : centre
    const places = (size: Size) => [
      ...pastTip(centre, end, [13, 26, 40, 56, 74])(size),
      ...alongShaft(centre, end, size)
    ]
    const of = [discOf(picture, index), { centre, end, rim: HANDLE_RADIUS, ball: index }]
    labels.add({ text: sizeOf(picture, velocity, 'm/s'), color, rank: 'value', of, hasLeader: true, places })
  }
  return shown.velocities || shown.momenta
}

/** The frame holds the end of the instant. In a cradle, the last ball must wait for its turn to be shown moving. */
function bystanderVelocity({ state, restOfInstant }: Picture, index: number): Vector {
  const next = restOfInstant.flatMap(({ balls }) => balls).find((ball) => ball.index === index)
  return next?.before ?? velocityIn(state, index)
}

/** Inside the ball where a label fits there, and otherwise just outside. */
function placesOn({ centre, rim }: Figure, size: Size, inward: number, outward: number): ScreenPoint[] {
  const fits = ({ x, y }: ScreenPoint) =>
    Math.hypot(Math.abs(x - centre.x) + size.width / 2 - 1, Math.abs(y - centre.y) + size.height / 3) <
    rim - 1
  const inside =
    rim < ROOMY ? [centre] : [0.25, 0.4].flatMap((share) => around(centre, share * rim, size, inward))
  const outside = [2, 10].flatMap((gap) => {
    const reach = rim + SELECTION_GAP + gap
    if (size.width <= WIDEST_AT_A_SLANT) return around(centre, reach, size, outward)
    const [above, below] = [-1, 1].map((side) => centre.y + side * (reach + size.height / 2))
    // Beside a wall, it has room only if it runs away from the ball to one side.
    const shifts = [0, size.width / 2 - rim + 4, rim - 4 - size.width / 2]
    return [
      ...(outward === UP ? [above, below] : [below, above]).flatMap((y) =>
        shifts.map((x) => ({ x: centre.x + x, y }))
      ),
      ...[1, -1].map((side) => ({ x: centre.x + side * (reach + size.width / 2), y: centre.y }))
    ]
  })
  return [...inside.filter(fits), ...outside]
}
