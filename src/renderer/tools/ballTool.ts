import { findFault } from '../../experiment/check'
import { addBall, setVelocity } from '../../experiment/edits/balls'
import { only } from '../../experiment/edits/objects'
import type { Experiment } from '../../experiment/experiment'
import type { Vector } from '../../physics/vector'
import { tryGesture } from '../state/checkedEdits'
import { beginGesture, currentExperiment, updateGesture } from '../state/document'
import { showNotice } from '../state/notices'
import { select } from '../state/selection'
import { currentCamera } from '../state/view'
import { velocityTowards } from './drags'
import { describePosition, describeVelocity } from './readout'
import { lengthDecimals, roundVector } from './rounding'
import { chooseTool, type Tool } from './tool'

/** A click places a ball at rest, and a drag from there draws its velocity. */
export const ballTool: Tool = {
  hover({ world, screen }) {
    const ghost = withBallAt(world)?.balls.at(-1)
    if (!ghost) return { cursor: 'not-allowed' }
    return { cursor: 'crosshair', ghost, readout: { text: describePosition(ghost.position), at: screen } }
  },

  press({ world, shift }) {
    const placed = placeBall(world)
    if (!placed) return { drag: () => ({ cursor: 'not-allowed' }) }
    const index = placed.balls.length - 1
    return {
      drag(pointer) {
        tryGesture(() => setVelocity(placed, index, velocityTowards(placed.balls[index].position, pointer)))
        const text = describeVelocity(currentExperiment().balls[index].velocity)
        return { cursor: 'crosshair', readout: { text, at: pointer.screen } }
      },
      release: () => shift || chooseTool('select')
    }
  }
}

/** Begins a gesture that adds a ball as near to a point as there is room, and selects it. */
export function placeBall(point: Vector): Experiment | undefined {
  const placed = withBallAt(point)
  if (!placed || findFault(placed, currentExperiment())) {
    showNotice('There is no room for another ball here.')
    return undefined
  }
  beginGesture('add ball')
  updateGesture(() => placed)
  select(only({ list: 'balls', index: placed.balls.length - 1 }))
  return placed
}

function withBallAt(point: Vector): Experiment | undefined {
  const experiment = currentExperiment()
  return addBall(experiment, roundVector(point, lengthDecimals()), newRadius(experiment))
}

/** That of the first ball, which suits the scene; in an empty one, a size that suits the view. */
function newRadius({ balls, arena }: Experiment): number {
  const { height, pixelsPerMetre } = currentCamera()
  const span = Math.min(arena.width, arena.height, height / pixelsPerMetre)
  return balls[0]?.radius ?? Number((span / 10).toPrecision(1))
}
