import { app } from 'electron'
import { randomUUID } from 'node:crypto'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { removeNow, renamePatiently } from '../../disk/partialFile'
import { diskProblem } from '../../experiment/diskProblem'
import type { Parts } from '../../experiment/parts'
import { Journal, type CopyState, type Snapshot } from './journal'

const ENDING = '.recovery'

const folder = () => join(app.getPath('userData'), 'recovery')

/**
 * The main process's copy of one experiment. It is in memory, for when its window dies, and also on disk
 * while it has unsaved changes, for when the whole app does.
 */
export class RecoveryCopy {
  private arrived: Parts = {}
  private isDiscarded = false
  private writing: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly journal = new Journal(join(folder(), randomUUID() + ENDING)),
    public snapshot?: Snapshot
  ) {}

  addParts(parts: Parts): void {
    Object.assign(this.arrived, parts)
  }

  /** Gives the reason if the disk could not take it. */
  async update(state: CopyState): Promise<string | undefined> {
    if (this.isDiscarded) return
    const known = { ...this.snapshot?.parts, ...this.arrived }
    if (!state.outline.ids.every((id) => id in known)) throw new Error('A part of the copy is missing.')
    this.snapshot = { state, parts: Object.fromEntries(state.outline.ids.map((id) => [id, known[id]])) }
    this.arrived = {}
    return this.store()
  }

  /** For when the work has been saved, or the user has let it go. */
  async discard(): Promise<void> {
    this.isDiscarded = true
    this.snapshot = undefined
    await this.store()
  }

  private store(): Promise<string | undefined> {
    const stored = this.writing.then(async () => {
      if (this.snapshot?.state.edited) await this.journal.write(this.snapshot)
      else removeNow(this.journal.path)
    })
    return (this.writing = stored.then(() => undefined, diskProblem))
  }
}

/** What earlier starts left unsaved, oldest first. A copy that cannot be read is renamed, and never deleted. */
export async function findCopies(): Promise<{ copies: RecoveryCopy[]; damaged: string[] }> {
  const names = await readdir(folder()).catch(() => [])
  const copies = []
  const damaged = []
  for (const name of names.filter((name) => name.endsWith(ENDING))) {
    const journal = new Journal(join(folder(), name))
    const snapshot = await journal.read().catch(() => undefined)
    if (snapshot) copies.push(new RecoveryCopy(journal, snapshot))
    else {
      const aside = `${journal.path}.damaged`
      await renamePatiently(journal.path, aside).catch(() => {})
      damaged.push(aside)
    }
  }
  return { copies: copies.sort((a, b) => a.snapshot!.state.time - b.snapshot!.state.time), damaged }
}
