import { app } from 'electron'
import { randomUUID } from 'node:crypto'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { removeNow, renamePatiently } from '../../disk/partialFile'
import { RecoveryCopy, type Snapshot } from '../../host/recoveryCopy'
import type { Origin } from '../files/windowFile'
import { Journal } from './journal'

const ENDING = '.recovery'

const folder = () => join(app.getPath('userData'), 'recovery')

export type DiskCopy = RecoveryCopy<Origin>

/** It is in memory, for when its window dies, and on disk while it has unsaved changes, for when the app does. */
export const diskCopy = (
  journal = new Journal(join(folder(), randomUUID() + ENDING)),
  found?: Snapshot<Origin>
): DiskCopy =>
  new RecoveryCopy(
    async (snapshot) => (snapshot?.state.edited ? journal.write(snapshot) : removeNow(journal.path)),
    found
  )

/** What earlier starts left unsaved, oldest first. A copy that cannot be read is renamed, and never deleted. */
export async function findCopies(): Promise<{ copies: DiskCopy[]; damaged: string[] }> {
  const names = await readdir(folder()).catch(() => [])
  const copies = []
  const damaged = []
  for (const name of names.filter((name) => name.endsWith(ENDING))) {
    const journal = new Journal(join(folder(), name))
    const snapshot = await journal.read().catch(() => undefined)
    if (snapshot) copies.push(diskCopy(journal, snapshot))
    else {
      const aside = `${journal.path}.damaged`
      await renamePatiently(journal.path, aside).catch(() => {})
      damaged.push(aside)
    }
  }
  return { copies: copies.sort((a, b) => a.snapshot!.state.time - b.snapshot!.state.time), damaged }
}
