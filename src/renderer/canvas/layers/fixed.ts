import { WALL_WIDTH } from '../../tools/handles'
import { withOpacity } from '../../ui/theme'
import type { Painter } from '../picture'
import { clipToArena, paint, traceCircle, traceWall } from '../shapes'

export const paintFixed: Painter = (context, picture) => {
  const { walls, pegs } = picture.experiment
  const color = picture.ink('wall')
  clipToArena(context, picture)
  context.lineCap = 'round'
  for (const wall of walls) {
    paint(context, { stroke: color, width: WALL_WIDTH }, () => traceWall(context, picture, wall))
  }
  const style = { fill: withOpacity(color, 0.45), stroke: color, width: 1.5 }
  for (const { position, radius } of pegs) {
    paint(context, style, () => traceCircle(context, picture, position, radius, -0.75))
  }
}
