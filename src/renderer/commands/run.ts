import { concealmentStore, hideResults, isConcealed, reveal } from '../run/concealment'
import { pause, play, reset, setSpeed, speeds, stepCollision, stepFrame } from '../run/playback'
import { isComparing, showPlot } from '../run/plotChoice'
import { plotZoomStore, zoomPlots, zoomPlotsBy } from '../run/plotZoom'
import { playbackStore, updatePlayback } from '../run/runState'
import { currentExperiment, documentStore } from '../state/document'
import type { Command, CommandGroup } from './command'
import { keepRunCommand } from './keep'

const state = playbackStore.getState
const canRun = () => state().obstacle === undefined
const canGoOn = () => canRun() && !state().atStop
const isStepped = () => currentExperiment().physics.solver === 'stepped'
const isZoomed = () => plotZoomStore.getState().range !== undefined
const canGoBack = () => canRun() && !state().atStart
const isMoving = () => state().playing || state().seeking

export const playCommand: Command = {
  id: 'play',
  label: () => (isMoving() ? 'Pause' : state().atStop ? 'Replay' : 'Play'),
  keys: ['Space'],
  enabled: canRun,
  run: () => (isMoving() ? pause() : play())
}

export const resetCommand: Command = { id: 'reset', label: 'Reset', keys: ['Home'], run: reset }

export const stepForwardCommand: Command = {
  id: 'stepForward',
  label: 'Step forward',
  keys: ['.'],
  enabled: canGoOn,
  run: () => stepFrame(1)
}

export const stepBackCommand: Command = {
  id: 'stepBack',
  label: 'Step back',
  keys: [','],
  enabled: canGoBack,
  run: () => stepFrame(-1)
}

export const nextCollisionCommand: Command = {
  id: 'nextCollision',
  label: 'Next collision',
  keys: [']'],
  enabled: canGoOn,
  run: () => stepCollision(1)
}

export const previousCollisionCommand: Command = {
  id: 'previousCollision',
  label: 'Previous collision',
  keys: ['['],
  enabled: canGoBack,
  run: () => stepCollision(-1)
}

export const pauseOnCollisionCommand: Command = {
  id: 'pauseOnCollision',
  label: 'Pause on collision',
  checked: () => state().pauseOnCollision,
  run: () => updatePlayback({ pauseOnCollision: !state().pauseOnCollision })
}

export const hideResultsCommand: Command = {
  id: 'hideResults',
  label: 'Hide results',
  keys: ['Shift+X'],
  checked: isConcealed,
  run: () => hideResults(!isConcealed())
}

const revealCommand: Command = {
  id: 'reveal',
  label: 'Reveal',
  keys: ['X'],
  enabled: isConcealed,
  run: reveal
}

export const compareCommand: Command = {
  id: 'compareWithExact',
  label: 'Compare with exact',
  keys: ['E'],
  enabled: isStepped,
  checked: isComparing,
  run() {
    updatePlayback({ compare: !state().compare })
    if (state().compare) showPlot(0, 'error')
  }
}

export const wholeRunCommand: Command = {
  id: 'plotsWholeRun',
  label: 'Plot the whole run',
  keys: ['A'],
  enabled: isZoomed,
  run: () => zoomPlots(undefined)
}

const zoomCommands: Command[] = [
  { id: 'plotsZoomIn', label: 'Zoom plots in', keys: ['Z'], run: () => zoomPlotsBy(2) },
  {
    id: 'plotsZoomOut',
    label: 'Zoom plots out',
    keys: ['Shift+Z'],
    enabled: isZoomed,
    run: () => zoomPlotsBy(1 / 2)
  },
  wholeRunCommand
]

function speedCommand(id: string, label: string, key: string, direction: 1 | -1): Command {
  const next = () => {
    const offered = speeds(state().suitedSpeed)
    return offered[offered.indexOf(state().speed) + direction]
  }
  return { id, label, keys: [key], enabled: () => next() !== undefined, run: () => setSpeed(next()) }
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
  ],
  stores: [playbackStore, concealmentStore, plotZoomStore, documentStore]
}
