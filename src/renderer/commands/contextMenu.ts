import { stopBalls } from '../../experiment/edits/balls'
import { includes, only } from '../../experiment/edits/objects'
import { edit, endGesture } from '../state/document'
import { currentSelection, select } from '../state/selection'
import { placeBall } from '../tools/ballTool'
import { objectAt } from '../tools/hit'
import { cancelPress } from '../tools/pointing'
import type { Pointer } from '../tools/tool'
import type { Command } from './command'
import { deleteCommand, explodeCommand, selectAllCommand } from './edit'
import { fitCommand } from './view'

/** Selects what is under the pointer, and gives the commands that suit it. */
export function contextMenuAt(pointer: Pointer): Command[][] {
  cancelPress()
  const hit = objectAt(pointer)
  if (!hit) {
    const addHere: Command = {
      id: 'addBall',
      label: 'Add a ball here',
      run: () => placeBall(pointer.world) && endGesture()
    }
    return [[addHere], [selectAllCommand, fitCommand]]
  }
  if (!includes(currentSelection(), hit)) select(only(hit))
  if (hit.list !== 'balls') return [[deleteCommand]]
  const stop: Command = {
    id: 'startAtRest',
    label: 'Start at rest',
    run: () => edit('change velocity', (experiment) => stopBalls(experiment, currentSelection().balls))
  }
  return [[stop, explodeCommand], [deleteCommand]]
}
