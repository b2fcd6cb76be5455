import { circleBox, union, withinArena } from '../../experiment/edits/bounds'
import { samePoint } from '../../experiment/edits/geometry'
import { NOTHING } from '../../experiment/edits/objects'
import { wrapped } from '../../physics/periodic'
import { add, type Vector } from '../../physics/vector'
import { currentShift } from '../run/reference'
import { currentSight, placeOf } from '../run/sight'
import { currentExperiment } from '../state/document'
import { ballsInDetail, outlinedBalls } from './handles'
import { aimingAt, markAt } from './placingTools'
import { describePosition, describeSize, describeSpan } from './readout'
import { lengthDecimals, roundTo } from './rounding'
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
    const { point, guides } = snapPoint(currentSight().experiment, pointer.world, pointer, {
      landmarks: landmarks()
    })
    return { ...aimingAt(describePosition(inLab(point)), pointer), mark: point, guides }
  },

  press(start) {
    const from = measureTool.hover(start).mark!
    const clear = () => toolStore.setState({ measurement: undefined })
    clear()
    return {
      drag(pointer) {
        const { point: to, guides } = snapEnd(currentSight().experiment, from, pointer, {
          landmarks: landmarks()
        })
        toolStore.setState({ measurement: samePoint(from, to) ? undefined : { from, to } })
        return { ...aimingAt(describeSpan({ from, to }), pointer), mark: to, guides }
      },
      cancel: clear
    }
  }
}

/** As the axes read it. */
function inLab(point: Vector): Vector {
  const place = add(point, currentShift())
  return samePoint(place, point) ? point : rounded(wrapped(currentExperiment().arena, place))
}

const rounded = ([x, y]: Vector): Vector => [roundTo(x, lengthDecimals()), roundTo(y, lengthDecimals())]

/** The ruler finds things where they are seen. */
function landmarks(): Vector[] {
  const sight = currentSight()
  const { experiment, selection, frame } = sight
  if (!frame) return landmarksOf(experiment, NOTHING)
  return [
    ...ballsInDetail(experiment, selection.balls).map((ball) => placeOf(sight, ball)),
    ...outlinedBalls(sight).map((ball) => experiment.balls[ball].position),
    ...landmarksOf({ ...experiment, balls: [] }, NOTHING)
  ]
}
