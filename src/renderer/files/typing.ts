import { workStore } from '../state/editing/longEdits'

/** A field takes what was typed when it loses the focus. */
export function finishTyping(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement) || field.type !== 'text') return
  field.blur()
  field.focus()
}

/** In a large scene a worker makes the edit, so a value that was just typed is not yet in the experiment. */
export async function editsMade(): Promise<void> {
  while (workStore.getState().work) {
    await new Promise<void>((resolve) => {
      const stop = workStore.subscribe(() => {
        stop()
        resolve()
      })
    })
  }
}
