import { arenaBox, trackLine } from '../../../experiment/edits/bounds'
import { massOf } from '../../../experiment/experiment'
import { add, magnitude, scale } from '../../../physics/vector'
import { pixelsBetween, screenY, toScreen, type ScreenPoint } from '../../state/camera'
import { ballsInDetail, HANDLE_RADIUS, handlesOf, SELECTION_GAP } from '../../tools/handles'
import { formatNumber, formatShort } from '../../ui/formatNumber'
import { FONT_FAMILY } from '../../ui/theme'
import { around, LabelSpace, type Size } from '../labelSpace'
import { colorOf, positionIn, velocityIn, type Painter, type Picture } from '../picture'
import { drawArrow, paint, toScreenBox } from '../shapes'

/** With more balls than this, only the selected ones say their mass and speed. */
const MOST_WITH_VALUES = 6
const LONGEST_NAME = 24
/** The radius, in pixels, from which a ball has room for labels beside its centre. */
const ROOMY = 22

const [UP, UP_LEFT, DOWN] = [-0.5 * Math.PI, -0.72 * Math.PI, 0.5 * Math.PI]

/** A ball as it lies on the screen. */
interface Figure {
  readonly index: number
  readonly color: string
  readonly centre: ScreenPoint
  readonly rim: number
  readonly tip: ScreenPoint
  readonly arrowLength: number
}

/** Velocity arrows, names, masses and speeds. Where labels compete for room, they win in that order. */
export const paintDetails: Painter = (context, picture) => {
  const { experiment, selection, feedback, state } = picture
  const figures = ballsInDetail(experiment, selection.balls).map((index) => figureOf(picture, index))
  const space = spaceFor(picture)
  for (const { centre, tip, rim, color, arrowLength } of figures) {
    if (arrowLength < 1 && rim < ROOMY) continue
    drawArrow(context, centre, tip, color)
    if (rim > 8) paint(context, { fill: color }, () => context.arc(centre.x, centre.y, 2.5, 0, 2 * Math.PI))
    space.reserve(centre, 5)
    space.reserveLine(centre, tip)
  }

  context.textAlign = 'center'
  context.textBaseline = 'middle'
  function write(
    figure: Figure,
    text: string,
    weight: number,
    height: number,
    places: (figure: Figure, size: Size) => ScreenPoint[]
  ) {
    context.font = `${weight} ${height}px ${FONT_FAMILY}`
    const size = { width: context.measureText(text).width + 2, height }
    const isOffOthers = (at: ScreenPoint) =>
      figures.every((other) => other === figure || !touches(at, size, other))
    const at = space.place(places(figure, size).filter(isOffOthers), size)
    context.fillStyle = figure.color
    if (at) context.fillText(text, at.x, at.y + 0.5)
  }

  for (const figure of figures) {
    const { name } = experiment.balls[figure.index]
    const text = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name
    write(figure, text, 650, figure.rim < ROOMY ? 12 : 14, namePlaces)
  }
  const valued = figures.filter(
    ({ index }) => figures.length <= MOST_WITH_VALUES || selection.balls.has(index)
  )
  for (const figure of valued) {
    const mass = massOf(experiment.balls[figure.index], experiment.physics)
    write(figure, `${formatShort(mass)} kg`, 500, 11, massPlaces)
  }
  for (const figure of valued) {
    // The readout says the same, and would cover it.
    const isReadOut = feedback.readout && pixelsBetween(feedback.readout.at, figure.tip) < 2 * HANDLE_RADIUS
    // An arrow of under a millionth of a pixel is what rounding leaves of a ball at rest.
    if (figure.arrowLength < 1e-6 || isReadOut) continue
    const velocity = velocityIn(state, figure.index)
    const speed = experiment.physics.track ? velocity[0] : magnitude(velocity)
    write(figure, `${formatNumber(speed, { digits: 3 })} m/s`, 500, 11, speedPlaces)
  }
}

function figureOf(picture: Picture, index: number): Figure {
  const { state, camera, arrowTime, balls } = picture
  const position = positionIn(state, index)
  const centre = toScreen(camera, position)
  const tip = toScreen(camera, add(position, scale(velocityIn(state, index), arrowTime)))
  const rim = balls.radius[index] * camera.pixelsPerMetre
  return { index, color: colorOf(picture, index), centre, rim, tip, arrowLength: pixelsBetween(centre, tip) }
}

/** The canvas, less the arena's edges and the handles. */
function spaceFor(picture: Picture): LabelSpace {
  const { experiment, selection, camera, frame } = picture
  const space = new LabelSpace(camera)
  if (experiment.arena.boundary !== 'open') {
    const { left, top, right, bottom } = toScreenBox(camera, arenaBox(experiment.arena))
    for (const x of [left, right]) space.reserve({ x, y: (top + bottom) / 2 }, 4, bottom - top)
    for (const y of [top, bottom]) space.reserve({ x: (left + right) / 2, y }, right - left, 4)
  }
  if (experiment.physics.track) {
    space.reserve({ x: camera.width / 2, y: screenY(camera, trackLine(experiment)) }, camera.width, 3)
  }
  if (!frame)
    for (const { at } of handlesOf(experiment, selection.balls, picture, true)) space.reserve(at, 14)
  return space
}

const namePlaces = (figure: Figure, size: Size) => [
  ...inside(figure, size, UP_LEFT),
  ...outside(figure, size, UP)
]
const massPlaces = (figure: Figure, size: Size) => [
  ...inside(figure, size, DOWN),
  ...outside(figure, size, DOWN)
]

function speedPlaces(figure: Figure, size: Size): ScreenPoint[] {
  const { centre, tip, rim, arrowLength } = figure
  const heading = Math.atan2(tip.y - centre.y, tip.x - centre.x)
  if (arrowLength + HANDLE_RADIUS < rim) return outside(figure, size, UP)
  const middle = { x: (centre.x + tip.x) / 2, y: (centre.y + tip.y) / 2 }
  return [...around(tip, HANDLE_RADIUS + 4, size, heading), ...around(middle, 5, size, UP)].filter(
    (at) => !touches(at, size, figure)
  )
}

function inside({ centre, rim }: Figure, size: Size, angle: number): ScreenPoint[] {
  const fits = ({ x, y }: ScreenPoint) =>
    Math.hypot(Math.abs(x - centre.x) + size.width / 2, Math.abs(y - centre.y) + size.height / 3) < rim - 1
  return (rim < ROOMY ? [centre] : around(centre, 0.25 * rim, size, angle)).filter(fits)
}

const outside = ({ centre, rim }: Figure, size: Size, angle: number) =>
  around(centre, rim + SELECTION_GAP + 2, size, angle)

function touches(at: ScreenPoint, { width, height }: Size, { centre, rim }: Figure): boolean {
  const x = Math.max(Math.abs(at.x - centre.x) - width / 2, 0)
  const y = Math.max(Math.abs(at.y - centre.y) - height / 2, 0)
  return Math.hypot(x, y) < rim
}
