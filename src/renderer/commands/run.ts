import { pause, play, reset, setSpeed, speeds, stepCollision, stepFrame } from '../run/playback'
import { playbackStore, updatePlayback } from '../run/runState'
import type { Command, CommandGroup } from './command'

const state = playbackStore.getState
const canRun = () => state().obstacle === undefined
const canGoBack = () => canRun() && !state().atStart
const isMoving = () => state().playing || state().seeking

export const playCommand: Command = {
  id: 'play',
  label: () => (isMoving() ? 'Pause' : 'Play'),
  keys: ['Space'],
  enabled: canRun,
  run: () => (isMoving() ? pause() : play())
}

export const resetCommand: Command = { id: 'reset', label: 'Reset', keys: ['Home'], run: reset }

export const stepForwardCommand: Command = {
  id: 'step-forward',
  label: 'Step forward',
  keys: ['.'],
  enabled: canRun,
  run: () => stepFrame(1)
}

export const stepBackCommand: Command = {
  id: 'step-back',
  label: 'Step back',
  keys: [','],
  enabled: canGoBack,
  run: () => stepFrame(-1)
}

export const nextCollisionCommand: Command = {
  id: 'next-collision',
  label: 'Next collision',
  keys: [']'],
  enabled: canRun,
  run: () => stepCollision(1)
}

export const previousCollisionCommand: Command = {
  id: 'previous-collision',
  label: 'Previous collision',
  keys: ['['],
  enabled: canGoBack,
  run: () => stepCollision(-1)
}

export const pauseOnCollisionCommand: Command = {
  id: 'pause-on-collision',
  label: 'Pause on collision',
  checked: () => state().pauseOnCollision,
  run: () => updatePlayback({ pauseOnCollision: !state().pauseOnCollision })
}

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
    [speedCommand('faster', 'Faster', '>', 1), speedCommand('slower', 'Slower', '<', -1)]
  ],
  stores: [playbackStore]
}
