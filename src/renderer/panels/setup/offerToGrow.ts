import { LISTS, type Objects } from '../../../experiment/edits/objects'
import { growArenaRound } from '../../../experiment/edits/arena'
import type { Experiment } from '../../../experiment/experiment'
import type { Change } from '../../state/document'
import type { Refusal } from '../../state/editing/entries'
import type { Workspace } from '../../workspace/workspace'

/** Refuses a move that would take objects out of the arena, and offers to make it in a larger one. */
export function offerToGrow(
  { document, edits }: Workspace,
  reason: string,
  objects: Objects,
  move: Change
): Refusal {
  const asked = document.experiment
  // Objects go by index, which means something else in another list.
  const isStale = (now: Experiment) => LISTS.some((list) => now[list].length !== asked[list].length)
  return {
    reason,
    offer: 'Grow the arena',
    accept: () =>
      edits.ask('grow arena', (e) =>
        isStale(e)
          ? { refusal: 'The set-up has changed. Type the position again.' }
          : growArenaRound(move(e), objects)
      )
  }
}
