import { dismissNotice, noticeStore, showError, showNotice } from '../state/notices'

/** In milliseconds. Longer work says that it is under way, and can be cancelled. */
const PATIENCE = 700

let lastAction: Promise<unknown> = Promise.resolve()

/** One file action at a time: a save that is overtaken by an open would land in the wrong file. */
export function inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
  const result = lastAction.then(action, action)
  lastAction = result
  return result
}

/** Undefined if the work was cancelled, or failed and the user was told why. */
export async function attempt<Result>(
  progress: string,
  failure: string,
  work: (signal: AbortSignal) => Promise<Result>
): Promise<Result | undefined> {
  const control = new AbortController()
  const notice = () => noticeStore.getState().notices.find(({ message }) => message === progress)
  // A notice fades, and all later file actions wait for this one, so Cancel must come back.
  const timer = setInterval(
    () => notice() ?? showNotice(progress, { label: 'Cancel', run: () => control.abort() }),
    PATIENCE
  )
  try {
    return await work(control.signal)
  } catch (error) {
    if (!control.signal.aborted) showError(failure, (error as Error).message)
  } finally {
    clearInterval(timer)
    const shown = notice()
    if (shown) dismissNotice(shown)
  }
}
