import { includes, only, updateMany } from '../../experiment/edits/objects'
import { currentSight } from '../run/sight'
import { edit } from '../state/document'
import { currentSelection, select } from '../state/selection'
import { clickedAt } from '../tools/hit'
import { cancelPress, pointerDown, pointerUp } from '../tools/pointing'
import { chooseTool, isOffered, type Pointer } from '../tools/tool'
import { copyCommand, cutCommand, duplicateCommand, pasteCommand } from './clipboard'
import type { Command } from './command'
import { deleteCommand, explodeCommand, selectAllCommand } from './edit'
import { startFromHereCommand } from './present'
import { fitCommand } from './view'

/** Selects what is under the pointer, and gives the commands that suit it. */
export function contextMenuAt(pointer: Pointer): Command[][] {
  cancelPress()
  const hit = clickedAt(currentSight(), pointer)
  if (!hit) {
    const adding = (['ball', 'wall', 'peg'] as const).filter(isOffered).map((tool): Command => ({
      id: `add.${tool}`,
      label: `Add a ${tool} here`,
      run() {
        chooseTool(tool)
        pointerDown(pointer)
        pointerUp(pointer)
      }
    }))
    return [adding, [pasteCommand, selectAllCommand, fitCommand]]
  }
  if (!includes(currentSelection(), hit)) select(only(hit))
  const common = [cutCommand, copyCommand, duplicateCommand, deleteCommand]
  if (hit.moving) return [[startFromHereCommand], common]
  if (hit.list !== 'balls') return [common]
  const stop: Command = {
    id: 'startAtRest',
    label: 'Start at rest',
    run: () =>
      edit('change velocity', (experiment) =>
        updateMany(experiment, 'balls', currentSelection().balls, () => ({ velocity: [0, 0] as const }))
      )
  }
  return [[stop, explodeCommand], common]
}
