import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import type { CopyState } from '../host/recoveryCopy'
import type { Origin, Source } from './files/tabFile'

/** Many sites share one origin, and all files on a disk may. Each has its storage under this. */
export const PLACE = location.pathname.replace(/\/index\.html$/, '/')

export interface StoredState extends CopyState<Origin> {
  readonly key: string
  /** See `recovery/presence.ts`. */
  readonly visit: string
}

interface Stores extends DBSchema {
  copies: { key: string; value: StoredState }
  parts: { key: [copy: string, part: string]; value: string }
  lists: { key: 'recent'; value: Source[] }
}

/** It must change whenever a store, or the document in it, takes another shape. */
const VERSION = 1

let opened: Promise<IDBPDatabase<Stores>> | undefined

/** Rejects if the browser forbids storage. */
export async function database(): Promise<IDBPDatabase<Stores>> {
  const forget = () => (opened = undefined)
  opened ??= openDB<Stores>(`carom ${PLACE}`, VERSION, {
    upgrade(stores) {
      stores.createObjectStore('copies', { keyPath: 'key' })
      stores.createObjectStore('parts')
      stores.createObjectStore('lists')
    },
    // A tab with a later release must not be kept waiting.
    blocking() {
      void opened?.then((stores) => stores.close())
      forget()
    },
    terminated: forget
  })
  opened.catch(forget)
  return opened
}

/** Why something could not be stored, in the user's words. */
export const storageProblem = (error: unknown): string =>
  (error as Error | null)?.name === 'QuotaExceededError'
    ? 'The browser’s storage is full.'
    : 'The browser does not let this page store anything.'

/** For local storage, which throws when it is full or forbidden. */
export function ifAllowed<Result>(touch: () => Result): Result | null {
  try {
    return touch()
  } catch {
    return null
  }
}
