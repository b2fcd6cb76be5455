// Which tab this is, and which others are open.
import { randomId } from '../../experiment/randomId'
import { PLACE } from '../storage'

/** In milliseconds: how long the other tabs have to answer. */
const ROLL_CALL = 250

export interface Presence {
  /** New each time that the page is loaded. */
  readonly visit: string
  /** The one before a reload or a crash; or, in a duplicate of a tab, that of the original. */
  readonly lastVisit: string | undefined
  /** The visits of all the tabs that are open. */
  openVisits(): Promise<Set<string>>
}

/**
 * A lock shows even a tab that is busy or asleep, but plain http has none, so there is a roll call too. To take
 * an open tab for closed loses nothing: it writes its copy again.
 */
export function announcePresence(): Presence {
  const lastVisit = history.state?.visit
  const visit = randomId()
  const markTab = () => history.replaceState({ visit }, '')
  markTab()
  addEventListener('hashchange', markTab)

  navigator.locks?.request(visit, () => new Promise(() => {})).catch(() => {})
  const channel = openChannel()
  channel?.addEventListener('message', ({ data }) => data === 'who' && channel.postMessage(visit))

  async function openVisits(): Promise<Set<string>> {
    const visits = new Set([visit])
    const signal = AbortSignal.timeout(ROLL_CALL)
    channel?.addEventListener('message', ({ data }) => visits.add(data), { signal })
    channel?.postMessage('who')
    await new Promise((resume) => signal.addEventListener('abort', resume))
    const locks = await navigator.locks?.query().catch(() => undefined)
    for (const { name } of locks?.held ?? []) visits.add(name!)
    return visits
  }

  return { visit, lastVisit, openVisits }
}

/** Firefox refuses one where it forbids storage. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(`carom ${PLACE}`)
  } catch {
    return undefined
  }
}
