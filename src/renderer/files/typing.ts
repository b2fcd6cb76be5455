/** A field takes what was typed when it loses the focus. */
export function finishTyping(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement) || field.type !== 'text') return
  // A window that is not in front raises no event of its own.
  if (!document.hasFocus()) field.dispatchEvent(new FocusEvent('focusout', { bubbles: true }))
  field.blur()
  field.focus()
}
