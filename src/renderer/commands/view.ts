import { circleBox, union, type Box } from '../../experiment/edits/bounds'
import { positionIn } from '../run/ballState'
import { currentFrame } from '../run/frames'
import { playbackStore } from '../run/runState'
import { zoomed } from '../state/view/camera'
import { currentExperiment } from '../state/document'
import { layoutStore, setDock, type Dock } from '../state/layout'
import { currentCamera, fitView, moveCamera, viewStore } from '../state/view/view'
import type { Command, CommandGroup } from './command'

const ZOOM_STEP = Math.SQRT2

function zoomBy(factor: number): void {
  const camera = currentCamera()
  moveCamera(zoomed(camera, factor, { x: camera.width / 2, y: camera.height / 2 }))
}

/** In an open arena, the box round the balls where the run has taken them. */
function flownBox(): Box | undefined {
  const { arena, balls } = currentExperiment()
  const state = currentFrame()?.balls
  if (!state || arena.boundary !== 'open') return undefined
  return balls
    .map(({ radius }, i) => circleBox(positionIn(state, i), radius))
    .reduce(union, circleBox(arena.origin))
}

export const zoomInCommand: Command = {
  id: 'zoomIn',
  label: 'Zoom in',
  keys: ['Plus', '='],
  run: () => zoomBy(ZOOM_STEP)
}

export const zoomOutCommand: Command = {
  id: 'zoomOut',
  label: 'Zoom out',
  keys: ['-'],
  run: () => zoomBy(1 / ZOOM_STEP)
}

/** A view that was widened to take in the flight would leave the set-up tiny, so it closes in again on a rewind. */
let fitsFlight = false
playbackStore.subscribe(({ atStart }) => {
  if (!atStart || !fitsFlight) return
  fitsFlight = false
  if (viewStore.getState().fitted) fitView()
})

export const fitCommand: Command = {
  id: 'fit',
  label: 'Fit',
  keys: ['F'],
  run() {
    const flown = flownBox()
    fitsFlight = flown !== undefined
    fitView(flown)
  }
}

const dockCommand = (dock: Dock, label: string, key: string): Command => ({
  id: `${dock}Panel`,
  label,
  keys: [key],
  checked: () => layoutStore.getState()[dock].open,
  run: () => setDock(dock, { open: !layoutStore.getState()[dock].open })
})

export const sidePanelCommand = dockCommand('side', 'Side panel', 'CmdOrCtrl+B')
export const bottomPanelCommand = dockCommand('bottom', 'Bottom panel', 'CmdOrCtrl+J')

export const viewCommands: CommandGroup = {
  menu: 'View',
  sections: [
    [zoomInCommand, zoomOutCommand, fitCommand],
    [sidePanelCommand, bottomPanelCommand]
  ],
  stores: [layoutStore]
}
