import { matchesAccelerator } from './accelerators'
import { allCommands, runCommand } from './table'

const TEXT_FIELD = 'textarea, input[type=text]'
const POPUP = '[role=menu], [role=listbox], [role=dialog]'
const STEERED_BY_ARROWS = 'input, select, [role=tabpanel], [role=tab], [role=radio], [role=separator]'
const PRESSABLE = 'button, input, select, [role=tab]'
const TEXT_SHORTCUT = /^([acvx]|Arrow.*|Home|End|Backspace|Delete)$/i
const LEFT_BY_IDLE_FIELDS = /^[ [\]]$/
const LEFT_BY_TABLES = /^([ [\]?]|Delete|Escape)$/

/** Type a value, Enter, Space: the run plays, and the keys that follow are commands again. */
const isLeftByIdleField = ({ key, target }: KeyboardEvent): boolean =>
  LEFT_BY_IDLE_FIELDS.test(key) &&
  target instanceof Element &&
  target.matches('[data-idle]') &&
  !target.closest(POPUP)

/** Runs commands from their keys, except where the focused control has a use for the key. */
export function listenForKeys(): void {
  // After a click on a control, Space still plays and Home resets; after Tab to it, they work the control.
  let focusedByKeyboard = false
  addEventListener('pointerdown', () => (focusedByKeyboard = false), true)

  function belongsToControl({ key, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (!(target instanceof Element)) return false
    if (target.closest(POPUP)) return true
    if (/^F\d+$/.test(key)) return false
    if (target.matches(TEXT_FIELD)) return !(ctrlKey || metaKey) || TEXT_SHORTCUT.test(key)
    if (key === 'c' && (ctrlKey || metaKey) && getSelection()?.toString()) return true
    // Typing into a table's cell edits it.
    if (target.matches('[role=grid]')) return !(ctrlKey || metaKey || LEFT_BY_TABLES.test(key))
    if (key === ' ' || key === 'Enter') return focusedByKeyboard && target.matches(PRESSABLE)
    if (key === 'Home' && !focusedByKeyboard) return target.matches('input')
    return /^(Arrow.*|Home|End)$/.test(key) && target.matches(STEERED_BY_ARROWS)
  }

  addEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Tab' || event.key === 'F6') focusedByKeyboard = true
      if (isLeftByIdleField(event)) (event.target as HTMLElement).blur()
      else if (belongsToControl(event)) return
      const command = allCommands.find(({ keys }) => keys?.some((key) => matchesAccelerator(key, event)))
      if (!command) return
      event.preventDefault()
      event.stopPropagation()
      // Held down, Space would flicker between play and pause.
      if (!(event.repeat && event.key === ' ')) void runCommand(command)
    },
    true
  )
}
