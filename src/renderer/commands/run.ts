import { speeds } from '../run/run'
import type { Workspace } from '../workspace/workspace'
import type { Command, CommandGroup } from './command'

const canRun = ({ playback }: Workspace) => playback.state.obstacle === undefined
const canGoOn = (workspace: Workspace) => canRun(workspace) && !workspace.playback.state.atStop
const isStepped = ({ document }: Workspace) => document.experiment.physics.solver === 'stepped'
const isZoomed = ({ plotZoom }: Workspace) => plotZoom.state.range !== undefined
const canGoBack = (workspace: Workspace) => canRun(workspace) && !workspace.playback.state.atStart
const isMoving = ({ playback }: Workspace) => playback.state.playing || playback.state.seeking

export const playCommand: Command = {
  id: 'play',
  label: (workspace) => (isMoving(workspace) ? 'Pause' : workspace.playback.state.atStop ? 'Replay' : 'Play'),
  keys: ['Space'],
  enabled: canRun,
  run: (workspace) => (isMoving(workspace) ? workspace.run.pause() : workspace.run.play())
}

export const resetCommand: Command = {
  id: 'reset',
  label: 'Reset',
  keys: ['Home'],
  run: ({ run }) => run.reset()
}

export const stepForwardCommand: Command = {
  id: 'stepForward',
  label: 'Step forward',
  keys: ['.'],
  enabled: canGoOn,
  run: ({ run }) => run.stepFrame(1)
}

export const stepBackCommand: Command = {
  id: 'stepBack',
  label: 'Step back',
  keys: [','],
  enabled: canGoBack,
  run: ({ run }) => run.stepFrame(-1)
}

export const nextCollisionCommand: Command = {
  id: 'nextCollision',
  label: 'Next collision',
  keys: [']'],
  enabled: canGoOn,
  run: ({ run }) => run.stepCollision(1)
}

export const previousCollisionCommand: Command = {
  id: 'previousCollision',
  label: 'Previous collision',
  keys: ['['],
  enabled: canGoBack,
  run: ({ run }) => run.stepCollision(-1)
}

export const pauseOnCollisionCommand: Command = {
  id: 'pauseOnCollision',
  label: 'Pause on collision',
  checked: ({ app }) => app.watching.state.pauseOnCollision === true,
  run: ({ app }) => app.watching.set({ pauseOnCollision: !app.watching.state.pauseOnCollision })
}

export const hideResultsCommand: Command = {
  id: 'hideResults',
  label: 'Hide results',
  keys: ['Shift+X'],
  enabled: ({ concealment }) => !concealment.isSealed,
  checked: ({ concealment }) => concealment.state.concealed,
  run: ({ concealment }) => concealment.hide(!concealment.state.concealed)
}

const revealCommand: Command = {
  id: 'reveal',
  label: 'Reveal',
  keys: ['X'],
  enabled: ({ concealment }) => concealment.state.concealed && !concealment.isSealed,
  run: ({ concealment }) => concealment.reveal()
}

export const compareCommand: Command = {
  id: 'compareWithExact',
  label: 'Compare with exact',
  keys: ['E'],
  enabled: isStepped,
  checked: ({ plots }) => plots.isComparing,
  run: ({ plots }) => plots.compare(!plots.isComparing)
}

export const keepRunCommand: Command = {
  id: 'keepRun',
  label: 'Keep run',
  keys: ['K'],
  enabled: ({ concealment }) => !concealment.isSealed,
  run: ({ keeping }) => keeping.keepPresent()
}

export const wholeRunCommand: Command = {
  id: 'plotsWholeRun',
  label: 'Plot the whole run',
  keys: ['A'],
  enabled: isZoomed,
  run: ({ plotZoom }) => plotZoom.zoom(undefined)
}

const zoomCommands: Command[] = [
  { id: 'plotsZoomIn', label: 'Zoom plots in', keys: ['Z'], run: ({ plotZoom }) => plotZoom.zoomBy(2) },
  {
    id: 'plotsZoomOut',
    label: 'Zoom plots out',
    keys: ['Shift+Z'],
    enabled: isZoomed,
    run: ({ plotZoom }) => plotZoom.zoomBy(1 / 2)
  },
  wholeRunCommand
]

function speedCommand(id: string, label: string, key: string, direction: 1 | -1): Command {
  const next = ({ playback }: Workspace) => {
    const offered = speeds(playback.state.suitedSpeed)
    return offered[offered.indexOf(playback.state.speed) + direction]
  }
  return {
    id,
    label,
    keys: [key],
    enabled: (workspace) => next(workspace) !== undefined,
    run: (workspace) => workspace.run.setSpeed(next(workspace))
  }
}

export const runCommands: CommandGroup = {
  menu: 'Run',
  sections: [
    [playCommand, resetCommand],
    [stepForwardCommand, stepBackCommand],
    [nextCollisionCommand, previousCollisionCommand, pauseOnCollisionCommand],
    [speedCommand('faster', 'Faster', '>', 1), speedCommand('slower', 'Slower', '<', -1)],
    [hideResultsCommand, revealCommand, compareCommand],
    [keepRunCommand],
    zoomCommands
  ]
}
