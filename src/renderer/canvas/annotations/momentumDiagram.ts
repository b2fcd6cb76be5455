import { circleBox, union } from '../../../experiment/edits/bounds'
import { unit } from '../../../experiment/edits/geometry'
import { add, cross, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { velocityIn } from '../../../experiment/setup/ball'
import { isKnown, knownSides } from '../../run/veil'
import { screenX, type ScreenPoint } from '../../state/view/camera'
import { FONT_FAMILY } from '../../ui/theme'
import { withOpacity } from '../../state/colors'
import { colorOf, type Picture } from '../picture'
import { drawArrow, drawBroadArrow, paint, traceLine, type Context } from '../../objects/shapes'
import { sizeOf } from './arrows'
import type { Annotation } from './labels'

/** In pixels. */
const PANE = { width: 118, height: 136, margin: 12, caption: 24 }
const INSET = 6
/** A longer chain is drawn as one line. */
const MOST_ARROWS = 16

interface Chain {
  readonly title: string
  readonly balls: readonly number[]
  /** From zero, the sum after each ball's momentum is added. */
  readonly joints: readonly Vector[]
  /** Where the impulse from walls and pegs is about to take the sum. */
  readonly pushedTo?: Vector
}

/** Momenta laid tip to tail, with their sum: before and after the collision at the playhead, or else at the start and now. */
export const annotateMomentumDiagram: Annotation = (context, picture, labels) => {
  const { shown, balls } = picture
  if (!shown.momentumDiagram || balls.mass.length === 0) return
  const chains = chainsOf(picture)
  const boxes = chains.map(({ joints, pushedTo }) =>
    joints.reduce((box, joint) => union(box, circleBox(joint)), circleBox(pushedTo ?? [0, 0]))
  )
  // The panes share one scale, and each has its chain in the middle.
  const [wide, high] = [0, 1].map((axis) => Math.max(...boxes.map(({ min, max }) => max[axis] - min[axis])))
  const room = [PANE.width - 2 * PANE.margin, PANE.height - 2 * PANE.caption - 8]
  const pixels = wide + high > 0 ? Math.min(room[0] / wide, room[1] / high) : 0

  chains.forEach((chain, pane) => {
    const middle = middleOfPane(picture, pane, chains.length)
    labels.space.reserve(middle, PANE.width, PANE.height)
    paint(context, { fill: picture.ink('surface'), stroke: picture.ink('border-strong') }, () =>
      context.roundRect(middle.x - PANE.width / 2, middle.y - PANE.height / 2, PANE.width, PANE.height, 9)
    )
    const { min, max } = boxes[pane]
    drawChain(context, picture, chain, ([x, y]) => ({
      x: middle.x + (x - (min[0] + max[0]) / 2) * pixels,
      y: middle.y - (y - (min[1] + max[1]) / 2) * pixels
    }))

    context.textAlign = 'center'
    context.textBaseline = 'middle'
    context.fillStyle = picture.ink('text')
    context.font = `600 12px ${FONT_FAMILY}`
    context.fillText(chain.title, middle.x, middle.y - PANE.height / 2 + 15)
    context.font = `450 11px ${FONT_FAMILY}`
    const total = `total ${sizeOf(picture, chain.joints.at(-1)!, 'kg·m/s', magnitude([wide, high]))}`
    context.fillText(total, middle.x, middle.y + PANE.height / 2 - 13, PANE.width - 8)
  })
}

/** They stand in a column at the left, where there is most often a margin, and move aside for a collision there. */
function middleOfPane({ camera, collision }: Picture, pane: number, count: number): ScreenPoint {
  const [across, up] = [PANE.width + INSET, PANE.height + INSET]
  const isInTheWay = collision?.contacts.some(({ point }) => screenX(camera, point[0]) < 2 * across)
  const isColumn = !isInTheWay && count * up + INSET <= camera.height
  const left = isInTheWay ? camera.width - count * across : INSET
  return {
    x: left + (isColumn ? 0 : pane * across) + PANE.width / 2 + 0.5,
    y: camera.height - (isColumn ? count - pane : 1) * up + PANE.height / 2 + 0.5
  }
}

function drawChain(
  context: Context,
  picture: Picture,
  { balls, joints, pushedTo }: Chain,
  place: (momentum: Vector) => ScreenPoint
): void {
  const last = balls.length
  // Arrows along one line would hide one another, so each then has a row of its own.
  const longest = joints.reduce((a, b) => (magnitude(b) > magnitude(a) ? b : a))
  const line = unit(longest[0] < 0 ? scale(longest, -1) : longest)
  const isStraight = [...joints, pushedTo ?? longest].every(
    (joint) => Math.abs(cross(line, joint)) <= 1e-3 * magnitude(longest)
  )
  const rowHeight = isStraight && last <= MOST_ARROWS ? Math.min(11, 60 / last) : 0
  function at(momentum: Vector, row: number): ScreenPoint {
    const { x, y } = place(momentum)
    const aside = (row - last / 2) * rowHeight
    return { x: x + line[1] * aside, y: y + line[0] * aside }
  }

  const width = 1.75
  if (last > MOST_ARROWS) {
    const every = Math.ceil(last / 500)
    paint(context, { stroke: colorOf(picture, 0) }, () => {
      for (let i = 0; i < last; i += every)
        traceLine(context, place(joints[i]), place(joints[Math.min(i + every, last)]))
    })
  } else
    balls.forEach((ball, i) =>
      drawArrow(context, at(joints[i], i), at(joints[i + 1], i), colorOf(picture, ball), { width })
    )
  const total = at(joints[last], last)
  if (last > 1) drawArrow(context, at([0, 0], last), total, picture.ink('text'), { width, dash: [4, 2] })
  if (pushedTo)
    drawBroadArrow(context, total, at(pushedTo, last), withOpacity(picture.ink('accent-text'), 0.26))
}

function chainsOf({
  collision,

  viewpoint,
  balls: { mass, start },
  state,
  frame
}: Picture): Chain[] {
  function chain(
    title: string,
    balls: number[],
    velocityOf: (place: number) => Vector,
    seenFrom: Vector
  ): Chain {
    const joints: Vector[] = [[0, 0]]
    balls.forEach((ball, i) =>
      joints.push(add(joints[i], scale(subtract(velocityOf(i), seenFrom), mass[ball])))
    )
    return { title, balls, joints }
  }
  if (collision && knownSides(collision).length > 0) {
    const balls = collision.balls.map(({ index }) => index)
    const before = chain('Before', balls, (i) => collision.balls[i].before, viewpoint.before)
    if (!isKnown(collision.balls[0].after)) return [before]
    const after = chain('After', balls, (i) => collision.balls[i].after, viewpoint.after)
    if (magnitude(collision.fixedImpulse) === 0) return [before, after]
    const pushedTo = subtract(before.joints.at(-1)!, collision.fixedImpulse)
    return [{ ...before, title: 'Before + impulse', pushedTo }, after]
  }
  const all = [...mass.keys()]
  const first = chain('At the start', all, (i) => velocityIn(start, i), viewpoint.start)
  return frame && isKnown(velocityIn(state, 0))
    ? [first, chain('Now', all, (i) => velocityIn(state, i), viewpoint.velocity)]
    : [first]
}
