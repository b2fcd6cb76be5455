import { toScreen } from '../../../src/renderer/state/view/camera'
import { pressKey } from '../../../src/renderer/tools/keys'
import { pointerDown, pointerMove, pointerUp } from '../../../src/renderer/tools/pointing'
import { openWorkspace, workspace } from '../workspaces'

export const at = (world, shift = false) => ({ world, screen: toScreen(workspace.view.camera, world), shift })
export const ball = (index) => workspace.document.experiment.balls[index]
export const steps = () => workspace.document.state.past.map((step) => step.label)

export function drag(points, shift = false) {
  pointerDown(workspace, at(points[0], shift))
  for (const point of points.slice(1)) pointerMove(workspace, at(point, shift))
  pointerUp(workspace, at(points.at(-1), shift))
}

/** Such as `Shift+Right Right Enter`. */
export function press(keys) {
  for (const parts of keys.split(' ').map((key) => key.split('+'))) {
    const key = parts.at(-1) === 'Enter' ? 'Enter' : `Arrow${parts.at(-1)}`
    pressKey(workspace, { key, shiftKey: parts.includes('Shift'), altKey: parts.includes('Alt') })
  }
}

/** Opens an experiment at 200 pixels a metre, and 50 for each metre per second. The grid is 0.1 m. */
export function open(experiment, { snap }) {
  openWorkspace(experiment)
  workspace.app.snap.set({ snap })
  workspace.view.set({
    camera: { width: 900, height: 500, centre: [2, 1], pixelsPerMetre: 200 },
    arrowTime: 0.25
  })
}
