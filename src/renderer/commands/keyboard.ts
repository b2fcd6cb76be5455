import type { App } from '../workspace/app'
import { matchesAccelerator, shortcutKey } from './accelerators'
import { keysOf } from './command'
import { guardKey } from './entryGuard'
import { focusScene } from './focus'
import { allCommands, runCommand } from './table'

const CODE_EDITOR = '.cm-content'
const TEXT_FIELD = `textarea, input[type=text], ${CODE_EDITOR}`
const POPUP = '[role=menu], [role=listbox], [role=dialog]'
const TABLE = '[role=grid]'
const STEERED_BY_ARROWS = 'input, select, [role=tabpanel], [role=tab], [role=radio], [role=separator]'
/** Space does nothing to a slider, a tab or a choice that is made already. */
const PRESSABLE = 'button:not([aria-checked=true]), input:not([type=range]), select'

const TEXT_SHORTCUT = /^([acvx]|Arrow.*|Home|End|Backspace|Delete)$/i
/** The code editor has an undo of its own, and keys to comment, indent and check. */
const CODE_SHORTCUT = /^([yz/[\]]|Enter)$/i
const TABLE_SHORTCUT = /^([acdvx]|Arrow.*|Home|End)$/i
/** No number begins with these, so a field or a cell that is not being typed in leaves them to the run. */
const STARTS_RUN = /^[ [\]]$/
const WORKS_RUN = /^([ [\].,<>]|Home)$/

/** Runs commands from their keys, except where the focused control has a use for the key. */
export function listenForKeys(app: App): void {
  // After a click on a control, Space still plays; after Tab to it, Space works the control.
  let focusedByKeyboard = false
  // Once Space has played from a table, Home resets, until the table is used again.
  let isWorkingRun = false
  addEventListener('pointerdown', () => (focusedByKeyboard = isWorkingRun = false), true)

  function belongsToTable(table: Element, key: string, isShortcut: boolean): boolean {
    if (isShortcut) return TABLE_SHORTCUT.test(key)
    if (isWorkingRun || key === '?' || key === 'Escape') return false
    // Typing into a cell edits it, if it can be edited.
    return key.length > 1 || table.ariaReadOnly !== 'true'
  }

  function belongsToControl(target: Element, key: string, isShortcut: boolean): boolean {
    if (/^F\d+$/.test(key)) return false
    if (target.matches(CODE_EDITOR) && CODE_SHORTCUT.test(key)) return true
    if (target.matches(TEXT_FIELD)) return !isShortcut || TEXT_SHORTCUT.test(key)
    if (target.matches(TABLE)) return belongsToTable(target, key, isShortcut)
    if (key === 'c' && isShortcut && getSelection()?.toString()) return true
    if (key === ' ' || key === 'Enter') return focusedByKeyboard && target.matches(PRESSABLE)
    // Home is not among these: on a slider or a list it would change the value of someone who meant Reset.
    return /^(Arrow.*|End)$/.test(key) && target.matches(STEERED_BY_ARROWS)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { workspace } = app
    guardKey(workspace.entries, event)
    if (event.defaultPrevented) return
    const { target, repeat } = event
    const isShortcut = event.ctrlKey || event.metaKey
    const key = isShortcut ? shortcutKey(event) : event.key
    if (key === 'Tab' || key === 'F6') focusedByKeyboard = true
    if (key !== 'Shift') isWorkingRun = (isWorkingRun ? WORKS_RUN : STARTS_RUN).test(key)
    if (!(target instanceof Element) || target.closest(POPUP)) return
    const isText = target.matches(TEXT_FIELD)
    // A key that is held down would ask for edits faster than a worker can make them.
    if (repeat && workspace.turns.mustWait && (!isText || /^Arrow(Up|Down)$/.test(key))) return consume(event)
    if (key === 'Escape' && isText && !target.closest(TABLE)) {
      focusScene()
      return consume(event)
    }
    // Type a value, Enter, Space: the run plays, and the keys that follow are commands again.
    if (STARTS_RUN.test(key) && target.matches('[data-idle]')) focusScene()
    else if (belongsToControl(target, key, isShortcut)) return
    const command = allCommands.find((each) =>
      keysOf(workspace, each).some((key) => matchesAccelerator(key, event))
    )
    if (!command) return
    consume(event)
    // Held down, Space would flicker between play and pause.
    if (!(repeat && key === ' ')) void runCommand(workspace, command)
  }

  addEventListener('keydown', onKeyDown, true)
}

function consume(event: KeyboardEvent): void {
  event.preventDefault()
  event.stopPropagation()
}
