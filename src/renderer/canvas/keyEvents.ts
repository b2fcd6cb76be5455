import { countOf } from '../../experiment/edits/objects'
import { announce } from '../state/announcements'
import { inOrder } from '../state/editing/turns'
import { setDock } from '../state/layout'
import { currentSelection } from '../state/selection'
import { keyStore, pressKey, showCursor } from '../tools/keys'
import { isPressed } from '../tools/pointing'
import { toolStore } from '../tools/tool'

/** Gives the canvas the arrow keys and Enter, while it or nothing has the focus. Returns a function that ends that. */
export function listenForCanvasKeys(canvas: HTMLElement): () => void {
  let lastInputWasKey = false
  const listening = new AbortController()
  const options = { signal: listening.signal, capture: true }
  addEventListener('pointerdown', () => (lastInputWasKey = false), options)
  addEventListener('pointermove', () => (lastInputWasKey = false), options)
  addEventListener('keydown', () => (lastInputWasKey = true), options)
  addEventListener(
    'keydown',
    (event) => {
      if (event.target !== canvas && event.target !== document.body) return
      if (/^(Arrow|Enter)/.test(event.key)) {
        event.preventDefault()
        void inOrder(() => answer(event))
      }
    },
    { signal: listening.signal }
  )

  const stops = [
    toolStore.subscribe(({ tool }, before) => {
      if (tool === before.tool) return
      canvas.focus({ preventScroll: true })
      requestAnimationFrame(() => lastInputWasKey && toolStore.getState().tool !== 'select' && showCursor())
    }),
    keyStore.subscribe(({ said }, before) => {
      if (!said || said === before.said) return
      canvas.focus({ preventScroll: true })
      announce(said)
    })
  ]
  return () => [() => listening.abort(), ...stops].forEach((stop) => stop())
}

function answer(event: KeyboardEvent): void {
  // Enter on a selection, or on the last corner of Fill's region, goes on to its values.
  const hasValues = pressKey(event)
    ? toolStore.getState().tool === 'fill' && !isPressed()
    : countOf(currentSelection()) > 0
  if (event.key === 'Enter' && hasValues) goToFields()
}

function goToFields(): void {
  setDock('side', { open: true, tab: 'setup' })
  requestAnimationFrame(() =>
    document
      .querySelector<HTMLElement>('.fill-form [aria-checked=true], .setup-tab input[type=text]')
      ?.focus()
  )
}
