import {
  countOf,
  includes,
  NOTHING,
  only,
  toggled,
  updateMany,
  type Objects
} from '../../experiment/edits/objects'
import { FIXED_LISTS, KINDS } from '../../experiment/setup/kinds'
import { sightOf } from '../run/sight'
import { clickedAt } from '../tools/hit'
import { pointerDown, pointerUp } from '../tools/pointing'
import type { Pointer } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'
import { copyCommand, cutCommand, duplicateCommand, pasteCommand } from './clipboard'
import type { Command } from './command'
import { deleteCommand, explodeCommand, selectAllCommand } from './edit'
import { startFromHereCommand } from './present'
import { fitCommand } from './view'

/**
 * Selects what is under the pointer, and gives the commands that suit it. For want of Shift, a finger is
 * offered to add it to the `earlier` selection.
 */
export function contextMenuAt(
  workspace: Workspace,
  pointer: Pointer,
  earlier: Objects = NOTHING
): Command[][] {
  workspace.tools.cancelPress()
  const hit = clickedAt(sightOf(workspace), pointer)
  if (!hit) {
    const adding = (['balls', ...FIXED_LISTS] as const)
      .filter((tool) => workspace.tools.offers(tool))
      .map((tool): Command => ({
        id: `add.${KINDS[tool].noun}`,
        label: `Add a ${KINDS[tool].noun} here`,
        run() {
          workspace.tools.choose(tool)
          pointerDown(workspace, pointer)
          pointerUp(workspace, pointer)
        }
      }))
    return [adding, [pasteCommand, selectAllCommand, fitCommand]]
  }
  if (!includes(workspace.selection.state, hit)) workspace.selection.replace(only(hit))
  const toggle: Command = {
    id: 'toggleSelected',
    label: includes(earlier, hit) ? 'Remove from selection' : 'Add to selection',
    run: () => workspace.selection.replace(toggled(earlier, hit))
  }
  const hasOthers = countOf(earlier) > (includes(earlier, hit) ? 1 : 0)
  const common = [...(hasOthers ? [toggle] : []), cutCommand, copyCommand, duplicateCommand, deleteCommand]
  if (hit.moving) return [[startFromHereCommand], common]
  if (hit.list !== 'balls') return [common]
  const stop: Command = {
    id: 'startAtRest',
    label: 'Start at rest',
    run: () =>
      workspace.document.edit(
        'change velocity',
        (experiment) =>
          updateMany(experiment, 'balls', workspace.selection.state.balls, () => ({
            velocity: [0, 0] as const
          })),
        { isWithinLimits: true }
      )
  }
  return [[stop, explodeCommand], common]
}
