import type { Entries } from '../state/editing/entries'
import type { App } from '../workspace/app'

/** Beside a refused entry, the user can still type in other fields, answer a notice, or cancel. */
const ALWAYS_FREE = '[data-entry], [data-cancels], .notice'
const MOVES_FOCUS = /^(Tab|Shift|Alt|F\d+)$/

const within = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null

const isHeldBack = (entries: Entries, event: Event) =>
  entries.refused !== undefined && !within(event, ALWAYS_FREE)

function stop(event: Event): void {
  event.preventDefault()
  event.stopPropagation()
}

function turnBack(entries: Entries, event: Event): void {
  if (isHeldBack(entries, event) && entries.stopsAtRefused()) stop(event)
}

/** Before anything hears of a press, what is typed elsewhere is entered. A form's Cancel takes back its refusals. */
function beforePress(entries: Entries, event: Event): void {
  const pressed = within(event, '[data-entry]')
  const cancelled = within(event, '[data-cancels]')?.closest('[data-form]')
  for (const entry of entries.open) {
    if (!pressed?.contains(entry.input)) entry.finish()
    if (cancelled?.contains(entry.input)) entry.takeBack()
  }
}

function onPointerDown(entries: Entries, event: PointerEvent): void {
  beforePress(entries, event)
  // A finger may only be scrolling, so the user is not taken to the entry until this proves a click.
  if (isHeldBack(entries, event)) event.stopPropagation()
}

/** Prevents a key that is used up by an entry, or may not pass one. */
export function guardKey(entries: Entries, event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey } = event
  if (key === 'Escape') {
    const typing = [...entries.open].find((entry) => entry.input === target && entry.hasDraft)
    typing?.takeBack()
    // A cell's editor closes too.
    if (typing ? !within(event, '[role=grid]') : entries.takeBackRefused()) stop(event)
  } else if ((key === 'Enter' || key === ' ') && within(event, '[data-cancels]')) beforePress(entries, event)
  else if (!(ctrlKey || metaKey || MOVES_FOCUS.test(key))) turnBack(entries, event)
}

/**
 * Keeps clicks from going ahead past a refused entry, or from taking its field away, as
 * `runCommand` does for commands.
 */
export function guardEntries(app: App): void {
  addEventListener('pointerdown', (event) => onPointerDown(app.workspace.entries, event), true)

  for (const type of ['mousedown', 'click', 'dblclick', 'contextmenu'])
    addEventListener(type, (event) => turnBack(app.workspace.entries, event), true)
}
