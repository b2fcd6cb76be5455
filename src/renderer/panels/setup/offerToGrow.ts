import type { Objects } from '../../../experiment/edits/objects'
import { growArenaRound } from '../../../experiment/edits/typedPlace'
import { editOrSayWhy } from '../../state/checkedEdits'
import type { Change } from '../../state/document'
import type { Refusal } from '../../ui/DraftField'

/** Refuses a move that would take objects out of the arena, and offers to make it in a larger one. */
export const offerToGrow = (reason: string, objects: Objects, move: Change): Refusal => ({
  reason,
  offer: 'Grow the arena',
  accept: () => editOrSayWhy('grow arena', (e) => growArenaRound(move(e), objects))
})
