/** A field takes what was typed when it loses the focus. */
export function finishTyping(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement) || field.type !== 'text') return
  field.blur()
  field.focus()
}
