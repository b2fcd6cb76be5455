import { LISTS, type Objects } from '../../../experiment/edits/objects'
import { growArenaRound } from '../../../experiment/edits/arena'
import type { Experiment } from '../../../experiment/experiment'
import { editOrSayWhy } from '../../state/editing/checkedEdits'
import { documentStore, type Change } from '../../state/document'
import type { Refusal } from '../../state/editing/entries'

/** Refuses a move that would take objects out of the arena, and offers to make it in a larger one. */
export function offerToGrow(reason: string, objects: Objects, move: Change): Refusal {
  const { experiment: asked, opened } = documentStore.getState()
  // Objects go by index, which means something else in another list.
  const isStale = (now: Experiment) =>
    documentStore.getState().opened !== opened ||
    LISTS.some((list) => now[list].length !== asked[list].length)
  return {
    reason,
    offer: 'Grow the arena',
    accept: () =>
      editOrSayWhy('grow arena', (e) =>
        isStale(e)
          ? { refusal: 'The set-up has changed. Type the position again.' }
          : growArenaRound(move(e), objects)
      )
  }
}
