import { countOf } from '../../experiment/edits/objects'
import { pressKey, showCursor } from '../tools/keys'
import type { Workspace } from '../workspace/workspace'

/** Gives the canvas the arrow keys and Enter, while it or nothing has the focus. Returns a function that ends that. */
export function listenForCanvasKeys(workspace: Workspace, canvas: HTMLElement): () => void {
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
        void workspace.turns.inOrder(() => answer(workspace, event))
      }
    },
    { signal: listening.signal }
  )

  const stop = workspace.tools.subscribe(({ tool, said }, before) => {
    const [isNewTool, isNews] = [tool !== before.tool, said && said !== before.said]
    if (isNewTool || isNews) canvas.focus({ preventScroll: true })
    if (isNews) workspace.app.announcements.say(said!)
    if (isNewTool)
      requestAnimationFrame(
        () => lastInputWasKey && workspace.tools.state.tool !== 'select' && showCursor(workspace)
      )
  })
  listening.signal.addEventListener('abort', stop)
  return () => listening.abort()
}

function answer(workspace: Workspace, event: KeyboardEvent): void {
  // Enter on a selection, or on the last corner of Fill's region, goes on to its values.
  const hasValues = pressKey(workspace, event)
    ? workspace.tools.state.tool === 'fill' && !workspace.tools.isPressed
    : countOf(workspace.selection.state) > 0
  if (event.key === 'Enter' && hasValues) goToFields(workspace)
}

function goToFields({ app }: Workspace): void {
  app.layout.setDock('side', { open: true, tab: 'setup' })
  requestAnimationFrame(() =>
    document
      .querySelector<HTMLElement>('.fill-form [aria-checked=true], .setup-tab input[type=text]')
      ?.focus()
  )
}
