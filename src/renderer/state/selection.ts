import { createStore } from 'zustand/vanilla'
import { countOf, LISTS, NOTHING, only, type Objects } from '../../experiment/edits/objects'
import { documentStore } from './document'
import { detourTo, returnFrom, sideTab } from './layout'

/** The window opens with a ball selected, to show what can be dragged and typed. */
export const selectionStore = createStore<Objects>(() => only({ list: 'balls', index: 0 }))

export const currentSelection = (): Objects => selectionStore.getState()
export const select = (objects: Objects): void => selectionStore.setState(objects, true)

// Objects are selected by index, and an index means something else once its list grows or shrinks.
documentStore.subscribe((now, before) => {
  const reindexed = LISTS.some((list) => now.experiment[list].length !== before.experiment[list].length)
  if (reindexed || now.opened !== before.opened) select(NOTHING)
})

/**
 * Notes say "give B more mass", so picking a ball while they show turns to its values, and picking nothing
 * turns back. Explain stays, as it has its own use for a selection.
 */
export function showPicked(): void {
  if (countOf(currentSelection()) === 0) returnFrom('setup')
  else if (sideTab() === 'notes') detourTo('setup')
}
