// Recovery copies in the browser's storage. Each write is one transaction, so a copy is always whole.
import { randomId } from '../../experiment/randomId'
import { RecoveryCopy, type Snapshot } from '../../host/recoveryCopy'
import type { Origin } from '../files/tabFile'
import { database, storageProblem, type StoredState } from '../storage'
import { allLastWords, forgetLastWords, leaveLastWords, type LastWords } from './lastWords'

const partsOf = (key: string) => IDBKeyRange.bound([key], [key, []])

const change = async () => (await database()).transaction(['copies', 'parts'], 'readwrite')

type Change = Awaited<ReturnType<typeof change>>

const removals = (transaction: Change, keys: readonly string[]) =>
  keys.flatMap((key) => [
    transaction.objectStore('copies').delete(key),
    transaction.objectStore('parts').delete(partsOf(key))
  ])

/** With no wait for any answer, since the page may be about to go. */
async function commit(transaction: Change, requests: Promise<unknown>[]): Promise<void> {
  const done = Promise.all([transaction.done, ...requests])
  transaction.commit()
  await done
}

/**
 * A copy under a key of its own, which no other tab writes to. It is stored even without changes, for a reload.
 * `recovered` is the key of the copy that it continues, which goes only when this one is there.
 */
export function storedCopy(visit: string, recovered?: string): RecoveryCopy<Origin> {
  const key = randomId()
  const outdated = recovered ? [recovered] : []
  let written = new Set<string>()
  let stored: Snapshot<Origin> | undefined

  async function write(snapshot: Snapshot<Origin>): Promise<void> {
    const { state, parts } = snapshot
    const transaction = await change()
    const [copies, partStore] = [transaction.objectStore('copies'), transaction.objectStore('parts')]
    const wasThere = copies.getKey(key)
    await commit(transaction, [
      wasThere,
      ...removals(transaction, outdated),
      ...[...written].filter((id) => !(id in parts)).map((id) => partStore.delete([key, id])),
      ...state.outline.ids.filter((id) => !written.has(id)).map((id) => partStore.put(parts[id], [key, id])),
      copies.put({ ...state, key, visit })
    ])
    // Another tab may have taken or discarded it, or the user may have cleared the browser's storage.
    const lacksParts = written.size > 0 && !(await wasThere)
    written = new Set(lacksParts ? [] : state.outline.ids)
    if (lacksParts) await write(snapshot)
  }

  const remove = () => removeCopies([key, ...outdated])

  async function keep(snapshot: Snapshot<Origin> | undefined): Promise<void> {
    if (!snapshot) removeEventListener('pagehide', noteTheRest)
    try {
      await (snapshot ? write(snapshot) : remove())
      stored = snapshot
      if (stored === copy.snapshot) forgetLastWords(key)
    } catch (error) {
      // What is stored must not pass for unsaved work once that has been saved.
      if (!snapshot?.state.edited) await remove().catch(() => {})
      throw new Error(storageProblem(error), { cause: error })
    }
  }

  function noteTheRest(): void {
    const { snapshot } = copy
    if (!snapshot || snapshot === stored) return
    const parts = Object.fromEntries(Object.entries(snapshot.parts).filter(([id]) => !written.has(id)))
    leaveLastWords({ state: { ...snapshot.state, key, visit }, parts, outdated })
  }

  const copy: RecoveryCopy<Origin> = new RecoveryCopy(keep)
  addEventListener('pagehide', noteTheRest)
  return copy
}

/** Finishes a write that a page began as it went. */
async function takeLastWords({ state, parts, outdated }: LastWords): Promise<void> {
  const { key, time, outline, origin } = state
  const transaction = await change()
  const [copies, partStore] = [transaction.objectStore('copies'), transaction.objectStore('parts')]
  const before = await copies.get(key)
  const known = new Set(before?.outline.ids)
  if (time >= (before?.time ?? 0) && outline.ids.every((id) => id in parts || known.has(id))) {
    // A handle does not survive as text.
    const handle = before?.origin.name === origin.name ? before?.origin.handle : undefined
    await commit(transaction, [
      ...removals(transaction, outdated),
      ...Object.entries(parts).map(([id, text]) => partStore.put(text, [key, id])),
      copies.put({ ...state, origin: { ...origin, handle } })
    ])
  }
  forgetLastWords(key)
}

export async function removeCopies(keys: readonly string[]): Promise<void> {
  const transaction = await change()
  await commit(transaction, removals(transaction, keys))
}

/** The latest comes first. There are none if storage is forbidden. */
export async function listCopies(): Promise<StoredState[]> {
  await Promise.allSettled(allLastWords().map(takeLastWords))
  const copies = await database()
    .then((stores) => stores.getAll('copies'))
    .catch(() => [])
  return copies.sort((a, b) => b.time - a.time)
}

export async function readCopy(key: string): Promise<Snapshot<Origin>> {
  const transaction = (await database()).transaction(['copies', 'parts'])
  const state = await transaction.objectStore('copies').get(key)
  if (!state) throw new Error('It has been recovered or discarded in another tab.')
  const { ids } = state.outline
  const texts = await Promise.all(ids.map((id) => transaction.objectStore('parts').get([key, id])))
  if (texts.includes(undefined)) throw new Error('Its recovery copy is damaged.')
  return { state, parts: Object.fromEntries(ids.map((id, index) => [id, texts[index]!])) }
}
