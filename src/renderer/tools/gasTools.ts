import { boxBetween, type Box } from '../../experiment/edits/bounds'
import { perpendicular } from '../../experiment/edits/geometry'
import { addObjects, updateObject } from '../../experiment/edits/objects'
import { normalOf } from '../../experiment/edits/wallBehaviour'
import type { Experiment } from '../../experiment/experiment'
import { compartmentAt, regionOver } from '../../experiment/gas/regions'
import { dot, scale, type Vector } from '../../physics/vector'
import { describeDrive, drivenTo, reachTo } from '../objects/drive'
import { labSight } from '../run/sight'
import type { Press } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'
import { holding } from './drags'
import { aimingAt, drawingOut, markAt } from './placingTools'
import { describeSize } from './readout'
import { isSnapping, snapLength } from './snap'
import type { Tool } from './tool'

const withRegion = (experiment: Experiment, box: Box) =>
  box.min[0] < box.max[0] && box.min[1] < box.max[1]
    ? addObjects(experiment, 'regions', [regionOver(experiment, box)])
    : undefined

/** A drag draws a region from corner to corner. A click takes the compartment that it is in. */
export const regionTool: Tool = {
  hover: markAt,

  press(workspace, from) {
    const before = workspace.document.experiment
    const { mark } = markAt(workspace, from)
    const compartment = () => withRegion(before, compartmentAt(before, from.world))
    const { show, release } = drawingOut(workspace, from, 'regions', compartment)
    return {
      drag(pointer) {
        const { mark: corner, guides } = markAt(workspace, pointer, before)
        const box = boxBetween(mark, corner)
        show(withRegion(before, box))
        return { ...aimingAt(describeSize(workspace, box), pointer), guides, mark: corner }
      },
      release
    }
  }
}

/** In pixels: a handle this near to a wall's normal keeps to it. */
const NORMAL_PULL = 12

export const withDrive = (workspace: Workspace, experiment: Experiment, index: number, reach: Vector) =>
  updateObject(experiment, 'walls', index, drivenTo(labSight(workspace), experiment.walls[index], reach))

/** Drags a moving wall's travel or load. */
export function driving(workspace: Workspace, index: number): Press {
  const { document, view, app } = workspace
  const wall = document.experiment.walls[index]
  const normal = normalOf(wall)
  return {
    gesture: wall.mass ? 'change load' : 'change motion',
    drag(pointer) {
      const wanted = reachTo(wall, pointer.world)
      const snapped = (length: number) => snapLength(workspace, length, pointer)
      const aside = Math.abs(dot(wanted, perpendicular(normal))) * view.camera.pixelsPerMetre
      const reach: Vector =
        aside <= NORMAL_PULL && isSnapping(workspace, pointer)
          ? scale(normal, snapped(dot(wanted, normal)))
          : [snapped(wanted[0]), snapped(wanted[1])]
      document.updateGesture((experiment) =>
        withDrive(workspace, experiment, index, wall.mass ? wanted : reach)
      )
      return holding(describeDrive(app.digits, document.experiment.walls[index]), pointer)
    }
  }
}
