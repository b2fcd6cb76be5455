import { indexById } from '../../../experiment/setup/ids'
import { shortestOffset } from '../../../physics/periodic'
import { add, magnitude, scale, subtract } from '../../../physics/vector'
import { positionIn } from '../../../experiment/setup/ball'
import { goneFrom } from '../../run/frames'
import { toScreen } from '../../state/view/camera'
import { withOpacity } from '../../state/colors'
import type { Painter, Picture } from '../picture'
import { clipToArena, paint, traceSegment } from '../../objects/shapes'

/** Finding bars looks at every pair, and in a crowd they could not be made out anyway. */
const MOST_TIED = 200

type Pair = readonly [number, number]

const spanOf = ({ experiment, state }: Picture, [a, b]: Pair) =>
  shortestOffset(experiment.arena, subtract(positionIn(state, b), positionIn(state, a)))

/** Bars between balls that are stuck together, and a spark between those that a burst will part. */
export const paintTies: Painter = (context, picture) => {
  const { experiment, state, balls, camera, frame } = picture
  if (experiment.balls.length > MOST_TIED) return
  const span = (pair: Pair) => spanOf(picture, pair)
  clipToArena(context, picture)
  context.lineCap = 'round'
  paint(context, { stroke: withOpacity(picture.ink('wall'), 0.3), width: 6 }, () => {
    for (const pair of bars(picture)) {
      // From both ends, since in a periodic arena the bar may cross an edge.
      const [a, b] = pair.map((ball) => positionIn(state, ball))
      traceSegment(context, picture, a, add(a, span(pair)))
      traceSegment(context, picture, b, subtract(b, span(pair)))
    }
  })

  for (const burst of experiment.bursts) {
    if (frame && burst.time <= frame.time) continue
    const [a, b] = burst.balls.map(indexById(experiment.balls))
    if (goneFrom(frame).has(a) || goneFrom(frame).has(b)) continue
    const offset = span([a, b])
    const middleOfGap = 0.5 + (balls.radius[a] - balls.radius[b]) / (2 * magnitude(offset) || 1)
    const { x, y } = toScreen(camera, add(positionIn(state, a), scale(offset, middleOfGap)))
    paint(context, { fill: picture.ink('surface'), stroke: picture.ink('text'), width: 1.25 }, () => {
      for (let point = 0; point <= 16; point++) {
        const [reach, angle] = [point % 2 ? 4.5 : 10, (point * Math.PI) / 8]
        context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle))
      }
    })
  }
}

/** The fewest bars that hold each stuck group together, across the smallest gaps (Prim's spanning tree). */
function bars(picture: Picture): Pair[] {
  const { experiment, frame, balls } = picture
  const groups = frame?.joined ?? experiment.joined.map((ids) => ids.map(indexById(experiment.balls)))
  const gapOf = (a: number, b: number) =>
    magnitude(spanOf(picture, [a, b])) - balls.radius[a] - balls.radius[b]
  const pairs: Pair[] = []
  for (const [first, ...rest] of groups) {
    const waiting = new Set(rest.map((ball) => ({ ball, from: first, gap: gapOf(first, ball) })))
    while (waiting.size > 0) {
      const next = [...waiting].reduce((a, b) => (b.gap < a.gap ? b : a))
      waiting.delete(next)
      pairs.push([next.from, next.ball])
      for (const other of waiting) {
        const gap = gapOf(next.ball, other.ball)
        if (gap < other.gap) Object.assign(other, { from: next.ball, gap })
      }
    }
  }
  return pairs
}
