// The files that the browser lets Carom open again, and copies of those that it saved as downloads.
import { database } from '../storage'
import type { Source } from './tabFile'

const MOST_RECENT = 10
/** In bytes, for all but the latest. The recovery copies need the room more. */
const MOST_KEPT = 20 * 1024 * 1024

/** The latest comes first. */
export const recentFiles = (): Promise<Source[]> =>
  database()
    .then(async (stores) => (await stores.get('lists', 'recent')) ?? [])
    .catch(() => [])

/** Nothing fails for want of this list. */
export const setRecentFiles = (files: Source[]): Promise<unknown> =>
  database()
    .then((stores) => stores.put('lists', files, 'recent'))
    .catch(() => {})

export async function addRecentFile(latest: Source): Promise<void> {
  let kept = 0
  const others = (await recentFiles()).filter(
    ({ name, file }) => name !== latest.name && (kept += file?.size ?? 0) <= MOST_KEPT
  )
  await setRecentFiles([latest, ...others].slice(0, MOST_RECENT))
}
