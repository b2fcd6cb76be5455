import { nearestOffset } from '../../../experiment/edits/geometry'
import type { Experiment } from '../../../experiment/experiment'
import { add, dot, magnitude, scale, subtract } from '../../../physics/vector'
import { toScreen } from '../../state/camera'
import { themeColor, withOpacity } from '../../ui/theme'
import { positionIn, velocityIn, type Painter, type Picture } from '../picture'
import { clipToArena, paint, traceSegment } from '../shapes'

/** Finding links looks at every pair, and in a crowd they could not be made out anyway. */
const MOST_LINKED = 200

type Pair = readonly [number, number]

/** Bars between balls that are stuck together, and a spark between those that a burst will part. */
export const paintLinks: Painter = (context, picture) => {
  const { experiment, state, balls, camera, frame } = picture
  if (experiment.balls.length > MOST_LINKED) return
  const span = ([a, b]: Pair) => nearestOffset(experiment.arena, positionIn(state, a), positionIn(state, b))
  clipToArena(context, picture)
  context.lineCap = 'round'
  paint(context, { stroke: withOpacity(themeColor('wall'), 0.3), width: 6 }, () => {
    for (const pair of [...joinedPairs(picture), ...newlyStuckPairs(picture)]) {
      // From both ends, since in a periodic arena the bar may cross an edge.
      const [a, b] = pair.map((ball) => positionIn(state, ball))
      traceSegment(context, picture, a, add(a, span(pair)))
      traceSegment(context, picture, b, subtract(b, span(pair)))
    }
  })

  for (const burst of experiment.bursts) {
    if (frame && burst.time <= frame.time) continue
    const [a, b] = burst.balls.map((name) => indexOf(experiment, name))
    const offset = span([a, b])
    const middleOfGap = 0.5 + (balls.radius[a] - balls.radius[b]) / (2 * magnitude(offset) || 1)
    const { x, y } = toScreen(camera, add(positionIn(state, a), scale(offset, middleOfGap)))
    paint(context, { fill: themeColor('surface'), stroke: themeColor('text'), width: 1.25 }, () => {
      for (let point = 0; point <= 16; point++) {
        const [reach, angle] = [point % 2 ? 4.5 : 10, (point * Math.PI) / 8]
        context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle))
      }
    })
  }
}

const indexOf = ({ balls }: Experiment, name: string) => balls.findIndex((ball) => ball.name === name)

/** Each member of a starting group, with the nearest one before it. A burst frees both its balls. */
function joinedPairs({ experiment, frame, balls: { start } }: Picture): Pair[] {
  const freed = new Set(
    experiment.bursts.flatMap(({ time, balls }) => (frame && time <= frame.time ? balls : []))
  )
  const apart = (a: number, b: number) =>
    magnitude(nearestOffset(experiment.arena, positionIn(start, a), positionIn(start, b)))
  return experiment.joined.flatMap((names) => {
    const group = names.filter((name) => !freed.has(name)).map((name) => indexOf(experiment, name))
    return group.slice(1).map((ball, i): Pair => {
      const nearest = group.slice(0, i + 1).reduce((a, b) => (apart(b, ball) < apart(a, ball) ? b : a))
      return [nearest, ball]
    })
  })
}

/** With sticking on, balls that have come to touch, and neither close nor part, have joined. */
function newlyStuckPairs({ experiment, frame, state, balls: { start, radius } }: Picture): Pair[] {
  if (!frame || !experiment.physics.stick) return []
  const offset = (from: Float64Array, a: number, b: number) =>
    nearestOffset(experiment.arena, positionIn(from, a), positionIn(from, b))
  const touch = (from: Float64Array, a: number, b: number) =>
    magnitude(offset(from, a, b)) < (radius[a] + radius[b]) * (1 + 1e-6)
  const pairs: Pair[] = []
  for (let b = 1; b < radius.length; b++) {
    for (let a = 0; a < b; a++) {
      if (!touch(state, a, b) || touch(start, a, b)) continue
      const [u, v] = [velocityIn(state, a), velocityIn(state, b)]
      const parting = dot(subtract(v, u), offset(state, a, b)) / (radius[a] + radius[b])
      if (Math.abs(parting) <= 1e-6 * (magnitude(u) + magnitude(v))) pairs.push([a, b])
    }
  }
  return pairs
}
