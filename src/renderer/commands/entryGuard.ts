import { isStoppedByEntry, openEntries, refusedEntry, takeBackRefused } from '../state/editing/entries'

/** Beside a refused entry, the user can still type in other fields, answer a notice, or cancel. */
const ALWAYS_FREE = '[data-entry], [data-cancels], .notice'
const MOVES_FOCUS = /^(Tab|Shift|Alt|F\d+)$/

const within = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null

const isHeldBack = (event: Event) => refusedEntry() !== undefined && !within(event, ALWAYS_FREE)

function stop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function turnBack(event: Event): void {
  if (isHeldBack(event) && isStoppedByEntry()) stop(event)
}

/** Before anything hears of a press, what is typed elsewhere is entered. A form's Cancel takes back its refusals. */
function beforePress(event: Event): void {
  const pressed = within(event, '[data-entry]')
  const cancelled = within(event, '[data-cancels]')?.closest('[data-form]')
  for (const entry of openEntries()) {
    if (!pressed?.contains(entry.input)) entry.finish()
    if (cancelled?.contains(entry.input)) entry.takeBack()
  }
}

function onPointerDown(event: PointerEvent): void {
  beforePress(event)
  // A finger may only be scrolling, so the user is not taken to the entry until this proves a click.
  if (isHeldBack(event)) event.stopImmediatePropagation()
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey } = event
  if (key === 'Escape') {
    const typing = openEntries().find((entry) => entry.input === target && entry.hasDraft)
    typing?.takeBack()
    // A cell's editor closes too.
    if (typing ? !within(event, '[role=grid]') : takeBackRefused()) stop(event)
  } else if ((key === 'Enter' || key === ' ') && within(event, '[data-cancels]')) beforePress(event)
  else if (!(ctrlKey || metaKey || MOVES_FOCUS.test(key))) turnBack(event)
}

/**
 * Keeps clicks and keys from going ahead past a refused entry, or from taking its field away, as
 * `runCommand` does for commands. It must hear of them before anything else does.
 */
export function guardEntries(): void {
  addEventListener('pointerdown', onPointerDown, true)
  addEventListener('keydown', onKeyDown, true)
  for (const type of ['mousedown', 'click', 'dblclick', 'contextmenu']) addEventListener(type, turnBack, true)
}
