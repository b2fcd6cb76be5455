import { circleBox, union } from '../../../experiment/edits/bounds'
import { add, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { FONT_FAMILY, themeColor, withOpacity } from '../../ui/theme'
import { colorOf, velocityIn, type Picture } from '../picture'
import { drawArrow, drawBroadArrow, paint, traceLine } from '../shapes'
import { sizeOf } from './arrows'
import type { Note } from './labels'

/** In pixels. */
const PANE = { width: 132, height: 136, margin: 14, caption: 24 }
const INSET = 10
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
export const noteMomentumDiagram: Note = (context, picture, labels) => {
  const { camera, shown, balls } = picture
  if (!shown.momentumDiagram || balls.mass.length === 0) return
  const chains = chainsOf(picture)
  const { min, max } = chains
    .flatMap(({ joints, pushedTo }) => (pushedTo ? [...joints, pushedTo] : joints))
    .reduce((box, joint) => union(box, circleBox(joint)), circleBox([0, 0]))
  const [wide, high] = subtract(max, min)
  const room = [PANE.width - 2 * PANE.margin, PANE.height - 2 * PANE.caption - 8]
  const pixels = wide + high > 0 ? Math.min(room[0] / wide, room[1] / high) : 0
  // Arrows along one line would hide one another, so each then has a row of its own.
  const isLevel = high <= 1e-9 * wide

  const [width, top] = [chains.length * PANE.width, camera.height - INSET - PANE.height]
  const card = { fill: themeColor('surface'), stroke: themeColor('border-strong') }
  paint(context, card, () => context.roundRect(INSET + 0.5, top + 0.5, width, PANE.height, 9))
  labels.space.reserve({ x: INSET + width / 2, y: top + PANE.height / 2 }, width, PANE.height)

  chains.forEach(({ title, balls, joints, pushedTo }, pane) => {
    const middle = { x: INSET + (pane + 0.5) * PANE.width, y: top + PANE.height / 2 }
    const rowHeight = isLevel && balls.length <= MOST_ARROWS ? Math.min(14, room[1] / joints.length) : 0
    const at = ([x, y]: Vector, row: number) => ({
      x: middle.x + (x - min[0] - wide / 2) * pixels,
      y: middle.y - (y - min[1] - high / 2) * pixels + (row - balls.length / 2) * rowHeight
    })
    const total = joints.at(-1)!
    if (balls.length > MOST_ARROWS) {
      const every = Math.ceil(joints.length / 500)
      paint(context, { stroke: colorOf(picture, 0) }, () => {
        for (let i = 0; i < balls.length; i += every)
          traceLine(context, at(joints[i], 0), at(joints[i + every] ?? total, 0))
      })
    } else
      balls.forEach((ball, i) =>
        drawArrow(context, at(joints[i], i), at(joints[i + 1], i), colorOf(picture, ball), { width: 1.75 })
      )
    const last = balls.length
    if (last > 1)
      drawArrow(context, at([0, 0], last), at(total, last), themeColor('text'), { width: 1.75, dash: [4, 2] })
    if (pushedTo)
      drawBroadArrow(
        context,
        at(total, last),
        at(pushedTo, last),
        withOpacity(themeColor('accent-text'), 0.26)
      )

    context.textAlign = 'center'
    context.textBaseline = 'middle'
    context.fillStyle = themeColor('text')
    context.font = `600 12px ${FONT_FAMILY}`
    context.fillText(title, middle.x, top + 15)
    context.font = `450 11px ${FONT_FAMILY}`
    context.fillText(
      `total ${sizeOf(picture, total, 4, magnitude([wide, high]))} kg·m/s`,
      middle.x,
      top + PANE.height - 13,
      PANE.width - 8
    )
  })
}

function chainsOf({
  collision,
  concealed,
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
  if (collision) {
    const balls = collision.balls.map(({ index }) => index)
    const before = chain('Before', balls, (i) => collision.balls[i].before, viewpoint.before)
    if (concealed) return [before]
    const after = chain('After', balls, (i) => collision.balls[i].after, viewpoint.after)
    if (magnitude(collision.fixedImpulse) === 0) return [before, after]
    const pushedTo = subtract(before.joints.at(-1)!, collision.fixedImpulse)
    return [{ ...before, title: 'Before, and impulse', pushedTo }, after]
  }
  const all = [...mass.keys()]
  const first = chain('At the start', all, (i) => velocityIn(start, i), viewpoint.start)
  return frame && !concealed
    ? [first, chain('Now', all, (i) => velocityIn(state, i), viewpoint.velocity)]
    : [first]
}
