import { createStore } from 'zustand/vanilla'

/** The field that has been typed in since it got the focus. It may hold a change that the document lacks. */
export const typingStore = createStore<{ field: HTMLElement | undefined }>(() => ({ field: undefined }))

export function watchTyping(): void {
  addEventListener('input', ({ target }) => typingStore.setState({ field: target as HTMLElement }), true)
  addEventListener('focusout', () => typingStore.setState({ field: undefined }))
}

/** A field takes what was typed when it loses the focus. */
export function finishTyping(): void {
  const { field } = typingStore.getState()
  field?.blur()
  field?.focus()
  typingStore.setState({ field: undefined })
}
