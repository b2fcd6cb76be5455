import { massOf } from '../../../experiment/experiment'
import { add, magnitude, scale } from '../../../physics/vector'
import { pixelsBetween, toScreen, type ScreenPoint } from '../../state/camera'
import { ballsInDetail, HANDLE_RADIUS, SELECTION_GAP } from '../../tools/handles'
import { formatNumber, formatShort } from '../../ui/formatNumber'
import { FONT_FAMILY } from '../../ui/theme'
import { around, LabelSpace } from '../labelSpace'
import { colorOf, positionIn, velocityIn, type Painter, type Picture } from '../picture'
import { drawArrow, paint } from '../shapes'

/** With more balls than this, only the selected ones say their mass and speed. */
const MOST_WITH_VALUES = 8
const LONGEST_NAME = 24

interface Figure {
  readonly index: number
  readonly color: string
  readonly centre: ScreenPoint
  readonly rim: number
  readonly tip: ScreenPoint
  readonly speed: number
}

/** Velocity arrows, names, masses and speeds. */
export const paintDetails: Painter = (context, picture) => {
  const { experiment, selection, camera, feedback } = picture
  const figures = ballsInDetail(experiment, selection.balls).map((index) => figureOf(picture, index))
  const space = new LabelSpace(camera)
  for (const { centre, tip, rim, color } of figures) {
    drawArrow(context, centre, tip, color)
    if (rim > 8) paint(context, { fill: color }, () => context.arc(centre.x, centre.y, 2.5, 0, 2 * Math.PI))
    space.reserve(centre, 5)
    space.reserveLine(centre, tip)
    if (pixelsBetween(centre, tip) > HANDLE_RADIUS) space.reserve(tip, 1.5 * HANDLE_RADIUS)
  }
  context.textAlign = 'center'
  context.textBaseline = 'middle'

  function write(
    text: string,
    weight: number,
    size: number,
    figure: Figure,
    places: (width: number) => ScreenPoint[]
  ) {
    context.font = `${weight} ${size}px ${FONT_FAMILY}`
    const { width } = context.measureText(text)
    const offOthers = (at: ScreenPoint) =>
      figures.every((other) => other === figure || !touches(at, width, size, other))
    const at = space.place(places(width).filter(offOthers), width + 2, size)
    context.fillStyle = figure.color
    if (at) context.fillText(text, at.x, at.y + 0.5)
  }

  for (const figure of figures) {
    const { name } = experiment.balls[figure.index]
    const text = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name
    const size = figure.rim > 24 ? 14 : 12
    write(text, 650, size, figure, (width) => onOrBeside(figure, width, size, -0.7 * Math.PI))
  }
  for (const figure of figures) {
    const { index, centre, tip, rim, speed } = figure
    if (figures.length > MOST_WITH_VALUES && !selection.balls.has(index)) continue
    const mass = formatShort(massOf(experiment.balls[index], experiment.physics))
    write(`${mass} kg`, 500, 11, figure, (width) => onOrBeside(figure, width, 11, 0.5 * Math.PI))
    // The readout says the same, and would cover it.
    const isReadOut = feedback.readout && pixelsBetween(feedback.readout.at, tip) < 2 * HANDLE_RADIUS
    if (pixelsBetween(centre, tip) < 1 || isReadOut) continue
    const heading = Math.atan2(tip.y - centre.y, tip.x - centre.x)
    write(`${formatNumber(speed, { digits: 3 })} m/s`, 500, 11, figure, (width) =>
      (pixelsBetween(centre, tip) + HANDLE_RADIUS > rim
        ? around(tip, HANDLE_RADIUS + 4, width, 11, heading)
        : around(centre, rim + SELECTION_GAP + 3, width, 11, heading)
      ).filter((at) => !touches(at, width, 11, figure))
    )
  }
}

function figureOf(picture: Picture, index: number): Figure {
  const { state, camera, arrowTime, balls } = picture
  const position = positionIn(state, index)
  const velocity = velocityIn(state, index)
  return {
    index,
    color: colorOf(picture, index),
    centre: toScreen(camera, position),
    rim: balls.radius[index] * camera.pixelsPerMetre,
    tip: toScreen(camera, add(position, scale(velocity, arrowTime))),
    speed: magnitude(velocity)
  }
}

/** Places inside the ball where the label fits, and then places outside it. */
function onOrBeside({ centre, rim }: Figure, width: number, height: number, angle: number): ScreenPoint[] {
  const fits = ({ x, y }: ScreenPoint) =>
    Math.hypot(Math.abs(x - centre.x) + width / 2, Math.abs(y - centre.y) + height / 3) < rim - 2
  return [
    ...around(centre, Math.max(0.25 * rim, 4), width, height, angle).filter(fits),
    ...around(centre, rim + SELECTION_GAP + 6, width, height, angle)
  ]
}

function touches(at: ScreenPoint, width: number, height: number, { centre, rim }: Figure): boolean {
  const x = Math.max(Math.abs(at.x - centre.x) - width / 2, 0)
  const y = Math.max(Math.abs(at.y - centre.y) - height / 2, 0)
  return Math.hypot(x, y) < rim
}
