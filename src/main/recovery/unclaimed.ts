import type { BrowserWindow } from 'electron'
import { join } from 'node:path'
import { createStore } from 'zustand/vanilla'
import { writeWhole } from '../../disk/partialFile'
import { recoveredExperiment } from '../../experiment/recoveredExperiment'
import { writeExperiment } from '../../experiment/writeExperiment'
import { EXTENSION, fileStem } from '../../host/files'
import { describeWork } from '../../host/questions'
import type { Snapshot } from '../../host/recoveryCopy'
import { askWhereToSave } from '../files/choosers'
import type { Origin } from '../files/windowFile'
import { askToRecover } from '../questions'
import type { DiskCopy } from './recoveryCopy'

/** Unsaved work that no window holds. It stays on disk until the user recovers or discards it. */
export const unclaimedStore = createStore<{ readonly copies: readonly DiskCopy[] }>(() => ({
  copies: []
}))

export function setAside(copy: DiskCopy): void {
  if (copy.snapshot?.state.edited)
    unclaimedStore.setState(({ copies }) => ({ copies: [...new Set([...copies, copy])] }))
}

/** Asks about all of it, and gives what is to be recovered. */
export async function offerUnclaimed(window: BrowserWindow): Promise<readonly DiskCopy[]> {
  const { copies } = unclaimedStore.getState()
  if (copies.length === 0) return []
  unclaimedStore.setState({ copies: [] })
  const answer = await askToRecover(
    window,
    copies.map(({ snapshot }) => describeWork(snapshot!.state))
  )
  if (answer === 'recover') return copies
  for (const copy of copies) await (answer === 'discard' ? copy.discard() : setAside(copy))
  return []
}

/** Writes a copy as an ordinary file with no help from a page, for an experiment that no page survives. */
export async function saveCopy(window: BrowserWindow, { state, parts }: Snapshot<Origin>, folder: string) {
  const stem = fileStem(state.name.replace(`.${EXTENSION}`, ''))
  const suggestion = join(folder, `${stem} (recovered).${EXTENSION}`)
  const path = await askWhereToSave(window, suggestion, EXTENSION, () => false)
  if (path === undefined) return false
  const experiment = recoveredExperiment(state.outline.text, parts)
  await writeWhole(path, [Buffer.from(writeExperiment(experiment))])
  return true
}
