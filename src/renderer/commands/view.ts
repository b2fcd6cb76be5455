import { closeUpStore, fitAll, isCloseUp, toggleCloseUp } from '../run/framing'
import { runStore } from '../run/runState'
import { zoomed } from '../state/view/camera'
import { layoutStore, setDock, type Dock } from '../state/layout'
import { currentCamera, moveCamera } from '../state/view/view'
import type { Command, CommandGroup } from './command'

const ZOOM_STEP = Math.SQRT2

function zoomBy(factor: number): void {
  const camera = currentCamera()
  moveCamera(zoomed(camera, factor, { x: camera.width / 2, y: camera.height / 2 }))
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

export const fitCommand: Command = { id: 'fit', label: 'Fit', keys: ['F'], run: fitAll }

const hasCollision = () => runStore.getState().collision !== undefined

export const closeUpCommand: Command = {
  id: 'closeUp',
  label: 'Zoom to contact',
  keys: ['C'],
  enabled: hasCollision,
  checked: isCloseUp,
  run: toggleCloseUp
}

/** The run's store changes with every frame, which the menus need not hear of. */
const collisionChanges = {
  subscribe: (listener: () => void) =>
    runStore.subscribe((now, before) => !now.collision === !before.collision || listener())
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
    [zoomInCommand, zoomOutCommand, fitCommand, closeUpCommand],
    [sidePanelCommand, bottomPanelCommand]
  ],
  stores: [layoutStore, closeUpStore, collisionChanges]
}
