import type { Notice, Notices } from '../state/notices'

/** In milliseconds. Longer work says that it is under way, and can be cancelled. */
const PATIENCE = 700

/** Undefined if the work was cancelled, or failed and the user was told why. */
export async function attempt<Result>(
  notices: Notices,
  progress: string,
  failure: string,
  work: (signal: AbortSignal) => Promise<Result>
): Promise<Result | undefined> {
  const control = new AbortController()
  const isOwn = ({ message }: Notice) => message === progress
  // A notice fades, and all later file actions wait for this one, so Cancel must come back.
  const timer = setInterval(
    () =>
      notices.state.notices.some(isOwn) ||
      notices.say(progress, { label: 'Cancel', run: () => control.abort() }),
    PATIENCE
  )
  try {
    return await work(control.signal)
  } catch (error) {
    if (!control.signal.aborted) notices.error(failure, (error as Error).message)
  } finally {
    clearInterval(timer)
    notices.dismiss(isOwn)
  }
}
