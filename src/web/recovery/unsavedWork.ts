import type { Requests } from '../../host/host'
import { ABOUT_RECOVERY, describeWork } from '../../host/questions'
import { askToChoose } from '../frame/questions'
import type { StoredState } from '../storage'
import type { TabDocument } from '../tabDocument'
import type { Presence } from './presence'
import { listCopies, removeCopies } from './storedCopy'

/** In milliseconds. A copy without changes serves a tab that the browser has put to sleep, and no longer. */
const SHELF_LIFE = 24 * 3600 * 1000

/** The work of tabs that are gone. It stays in the browser until the user recovers or discards it. */
export class UnsavedWork {
  constructor(
    private readonly app: Requests,
    private readonly tab: TabDocument,
    private readonly presence: Presence
  ) {}

  /** Puts back what this very tab held before a reload or a crash, and says whether there was any. */
  async resume(): Promise<boolean> {
    const own = (await listCopies()).filter(({ visit }) => visit === this.presence.lastVisit)
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
    // After a reload, the lock of the last visit may not have been freed yet.
    const [copy] = arrival?.type === 'reload' ? own : await this.abandoned(own)
    return copy !== undefined && this.recover(copy)
  }

  /** The latest comes first. */
  async list(): Promise<StoredState[]> {
    const copies = await this.abandoned((await listCopies()).filter(({ key }) => key !== this.tab.recovered))
    const stale = copies.filter(({ edited, time }) => !edited && Date.now() - time > SHELF_LIFE)
    if (stale.length > 0) await removeCopies(stale.map(({ key }) => key))
    return copies.filter(({ edited }) => edited)
  }

  /** A tab has room for one. The others wait for another tab. */
  async offer(): Promise<void> {
    const copies = await this.list()
    if (copies.length === 0) return
    const { answer, chosen } = await askToChoose(ABOUT_RECOVERY, copies.map(describeWork))
    if (answer === 'recover') await this.recover(copies[chosen])
    if (answer === 'discard') {
      await removeCopies([copies[chosen].key])
      await this.offer()
    }
  }

  private async abandoned(copies: StoredState[]): Promise<StoredState[]> {
    if (copies.length === 0) return []
    const open = await this.presence.openVisits()
    return copies.filter(({ visit }) => !open.has(visit))
  }

  private recover({ key, name }: StoredState): Promise<boolean> {
    return this.tab.recover(key).catch(async ({ message }) => {
      await this.app.showError(`“${name}” could not be recovered.`, message)
      return false
    })
  }
}
