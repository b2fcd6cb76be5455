import { boxBetween } from '../../experiment/edits/bounds'
import { samePoint } from '../../experiment/edits/geometry'
import { NOTHING } from '../../experiment/edits/objects'
import { wrapped } from '../../physics/periodic'
import { add, type Vector } from '../../physics/vector'
import { placeOf, sightOf } from '../run/sight'
import type { Workspace } from '../workspace/workspace'
import { ballsInDetail, outlinedBalls } from './handles'
import { aimingAt, markAt } from './placingTools'
import { describePosition, describeSize, describeSpan } from './readout'
import { lengthDecimals, roundTo } from './rounding'
import { landmarksOf, snapEnd, snapPoint } from './snap'
import type { Tool } from './tool'

/** A drag marks the region to fill, and a click takes the whole arena. */
export const fillTool: Tool = {
  hover: markAt,

  press(workspace, from) {
    const { mark } = markAt(workspace, from)
    const before = workspace.tools.state.region
    return {
      drag(pointer) {
        const corner = markAt(workspace, pointer).mark
        const region = boxBetween(mark, corner)
        if (corner[0] !== mark[0] && corner[1] !== mark[1]) workspace.tools.set({ region })
        return { ...aimingAt(describeSize(workspace, region), pointer), mark: corner }
      },
      release: (dragged) => dragged || workspace.tools.set({ region: undefined }),
      cancel: () => workspace.tools.set({ region: before })
    }
  }
}

/** A drag measures a distance and its angle, which stay in view until the next. */
export const measureTool: Tool = {
  hover(workspace, pointer) {
    const { point, guides } = snapPoint(workspace, sightOf(workspace).experiment, pointer.world, pointer, {
      landmarks: landmarks(workspace)
    })
    return { ...aimingAt(describePosition(workspace, inLab(workspace, point)), pointer), mark: point, guides }
  },

  press(workspace, start) {
    const from = measureTool.hover(workspace, start).mark!
    const clear = () => workspace.tools.set({ measurement: undefined })
    clear()
    return {
      drag(pointer) {
        const { point: to, guides } = snapEnd(workspace, sightOf(workspace).experiment, from, pointer, {
          landmarks: landmarks(workspace)
        })
        workspace.tools.set({ measurement: samePoint(from, to) ? undefined : { from, to } })
        return { ...aimingAt(describeSpan(workspace.app.digits, { from, to }), pointer), mark: to, guides }
      },
      cancel: clear
    }
  }
}

/** As the axes read it. */
function inLab(workspace: Workspace, point: Vector): Vector {
  const place = add(point, workspace.results.shift())
  return samePoint(place, point)
    ? point
    : rounded(workspace, wrapped(workspace.document.experiment.arena, place))
}

const rounded = (workspace: Workspace, [x, y]: Vector): Vector => [
  roundTo(x, lengthDecimals(workspace)),
  roundTo(y, lengthDecimals(workspace))
]

/** The ruler finds things where they are seen. */
function landmarks(workspace: Workspace): Vector[] {
  const sight = sightOf(workspace)
  const { experiment, selection, frame } = sight
  if (!frame) return landmarksOf(experiment, NOTHING)
  return [
    ...ballsInDetail(experiment, selection.balls).map((ball) => placeOf(sight, ball)),
    ...outlinedBalls(sight).map((ball) => experiment.balls[ball].position),
    ...landmarksOf({ ...experiment, balls: [] }, NOTHING)
  ]
}
