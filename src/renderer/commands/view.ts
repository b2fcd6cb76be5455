import { zoomed } from '../state/view/camera'
import type { Dock } from '../state/layout'
import type { Workspace } from '../workspace/workspace'
import type { Command, CommandGroup } from './command'

const ZOOM_STEP = Math.SQRT2

function zoomBy({ view }: Workspace, factor: number): void {
  const camera = view.camera
  view.moveCamera(zoomed(camera, factor, { x: camera.width / 2, y: camera.height / 2 }))
}

export const zoomInCommand: Command = {
  id: 'zoomIn',
  label: 'Zoom in',
  keys: ['Plus', '='],
  run: (workspace) => zoomBy(workspace, ZOOM_STEP)
}

export const zoomOutCommand: Command = {
  id: 'zoomOut',
  label: 'Zoom out',
  keys: ['-'],
  run: (workspace) => zoomBy(workspace, 1 / ZOOM_STEP)
}

export const fitCommand: Command = {
  id: 'fit',
  label: 'Fit',
  keys: ['F'],
  run: ({ framing }) => framing.fitAll()
}

const hasCollision = ({ results }: Workspace) => results.state.collision !== undefined

export const closeUpCommand: Command = {
  id: 'closeUp',
  label: 'Zoom to contact',
  keys: ['C'],
  enabled: hasCollision,
  checked: ({ framing }) => framing.isCloseUp,
  run: ({ framing }) => framing.toggleCloseUp()
}

const dockCommand = (dock: Dock, label: string, key: string): Command => ({
  id: `${dock}Panel`,
  label,
  keys: [key],
  checked: ({ app }) => app.layout.state[dock].open,
  run: ({ app }) => app.layout.setDock(dock, { open: !app.layout.state[dock].open })
})

export const sidePanelCommand = dockCommand('side', 'Side panel', 'CmdOrCtrl+B')
export const bottomPanelCommand = dockCommand('bottom', 'Bottom panel', 'CmdOrCtrl+J')

export const wholeWindowCommand: Command = {
  id: 'wholeWindow',
  label: 'Results fill the window',
  keys: ['CmdOrCtrl+Shift+F'],
  checked: ({ app }) => app.layout.room.state.isWhole === true,
  run({ app: { layout } }) {
    layout.setDock('bottom', { open: true })
    layout.room.set({ isWhole: !layout.room.state.isWhole })
  }
}

export const viewCommands: CommandGroup = {
  menu: 'View',
  sections: [
    [zoomInCommand, zoomOutCommand, fitCommand, closeUpCommand],
    [sidePanelCommand, bottomPanelCommand, wholeWindowCommand]
  ]
}
