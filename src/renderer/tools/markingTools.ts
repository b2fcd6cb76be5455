import { circleBox, union, withinArena } from '../../experiment/edits/bounds'
import { samePoint } from '../../experiment/edits/geometry'
import { NOTHING } from '../../experiment/edits/objects'
import type { Vector } from '../../physics/vector'
import { positionIn } from '../run/ballState'
import { currentFrame } from '../run/frames'
import { currentExperiment } from '../state/document'
import { MOST_IN_DETAIL } from './handles'
import { aimingAt, markAt } from './placingTools'
import { describePosition, describeSize, describeSpan } from './readout'
import { landmarksOf, snapEnd, snapPoint } from './snap'
import { toolStore, type Tool } from './tool'

/** A drag marks the region to fill, and a click takes the whole arena. */
export const fillTool: Tool = {
  hover: markAt,

  press(from) {
    const { mark } = markAt(from)
    const before = toolStore.getState().region
    return {
      drag(pointer) {
        const experiment = currentExperiment()
        const corner = withinArena(experiment.arena, snapPoint(experiment, pointer.world, pointer).point)
        const region = union(circleBox(mark), circleBox(corner))
        if (corner[0] !== mark[0] && corner[1] !== mark[1]) toolStore.setState({ region })
        return { ...aimingAt(describeSize(region), pointer), mark: corner }
      },
      release: (dragged) => dragged || toolStore.setState({ region: undefined }),
      cancel: () => toolStore.setState({ region: before })
    }
  }
}

/** A drag measures a distance and its angle, which stay in view until the next. */
export const measureTool: Tool = {
  hover(pointer) {
    const { point, guides } = snapPoint(currentExperiment(), pointer.world, pointer, {
      landmarks: landmarks()
    })
    return { ...aimingAt(describePosition(point), pointer), mark: point, guides }
  },

  press(start) {
    const from = measureTool.hover(start).mark!
    const clear = () => toolStore.setState({ measurement: undefined })
    clear()
    return {
      drag(pointer) {
        const { point: to, guides } = snapEnd(currentExperiment(), from, pointer, { landmarks: landmarks() })
        toolStore.setState({ measurement: samePoint(from, to) ? undefined : { from, to } })
        return { ...aimingAt(describeSpan({ from, to }), pointer), mark: to, guides }
      },
      cancel: clear
    }
  }
}

/** The ruler also finds the balls where the run has taken them. */
function landmarks(): Vector[] {
  const experiment = currentExperiment()
  const state = experiment.balls.length <= MOST_IN_DETAIL && currentFrame()?.balls
  const moving = state ? experiment.balls.map((_, i) => positionIn(state, i)) : []
  return [...moving, ...landmarksOf(experiment, NOTHING)]
}
