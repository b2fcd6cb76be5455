import { createStore } from 'zustand/vanilla'
import { LISTS, NOTHING, type Objects } from '../../experiment/edits/objects'
import { documentStore } from './document'

export const selectionStore = createStore<Objects>(() => NOTHING)

export const currentSelection = (): Objects => selectionStore.getState()
export const select = (objects: Objects): void => selectionStore.setState(objects, true)

// Objects are selected by index, and an index means something else once its list grows or shrinks.
documentStore.subscribe((now, before) => {
  const reindexed = LISTS.some((list) => now.experiment[list].length !== before.experiment[list].length)
  if (reindexed || now.opened !== before.opened) select(NOTHING)
})
