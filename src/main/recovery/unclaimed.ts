import type { BrowserWindow } from 'electron'
import { join } from 'node:path'
import { createStore } from 'zustand/vanilla'
import { writeWhole } from '../../disk/partialFile'
import { recoveredExperiment } from '../../experiment/recoveredExperiment'
import { writeExperiment } from '../../experiment/writeExperiment'
import { askWhereToSave, EXTENSION, fileStem } from '../files/choosers'
import { askToRecover } from '../questions'
import type { Snapshot } from './journal'
import type { RecoveryCopy } from './recoveryCopy'

/** Unsaved work that no window holds. It stays on disk until the user recovers or discards it. */
export const unclaimedStore = createStore<{ readonly copies: readonly RecoveryCopy[] }>(() => ({
  copies: []
}))

export function setAside(copy: RecoveryCopy): void {
  if (copy.snapshot?.state.edited)
    unclaimedStore.setState(({ copies }) => ({ copies: [...new Set([...copies, copy])] }))
}

/** Asks about all of it, and gives what is to be recovered. */
export async function offerUnclaimed(window: BrowserWindow): Promise<readonly RecoveryCopy[]> {
  const { copies } = unclaimedStore.getState()
  if (copies.length === 0) return []
  unclaimedStore.setState({ copies: [] })
  const answer = await askToRecover(window, copies.map(describe))
  if (answer === 'recover') return copies
  for (const copy of copies) await (answer === 'discard' ? copy.discard() : setAside(copy))
  return []
}

function describe({ snapshot }: RecoveryCopy): string {
  const { name, time } = snapshot!.state
  return `“${name}”, from ${new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`
}

/** Writes a copy as an ordinary file with no help from a page, for an experiment that no page survives. */
export async function saveCopy(window: BrowserWindow, { state, parts }: Snapshot, folder: string) {
  const stem = fileStem(state.name.replace(`.${EXTENSION}`, ''))
  const suggestion = join(folder, `${stem} (recovered).${EXTENSION}`)
  const path = await askWhereToSave(window, suggestion, EXTENSION, () => false)
  if (path === undefined) return false
  const experiment = recoveredExperiment(state.outline.text, parts)
  await writeWhole(path, [Buffer.from(writeExperiment(experiment))])
  return true
}
