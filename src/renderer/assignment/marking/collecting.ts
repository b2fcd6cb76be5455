import type { Collected } from '../../../experiment/assignment/assignment'
import { withMarking } from '../../../experiment/assignment/edits'
import { MAX_HAND_INS } from '../../../experiment/assignment/limits'
import { withCollected } from '../../../experiment/assignment/marking'
import { counted } from '../../../experiment/wording'
import { collectCodes, isLitter, TOO_MANY_HAND_INS } from '../../../host/handIns'
import { attempt } from '../../files/attempt'
import type { Workspace } from '../../workspace/workspace'
import { doJob } from '../jobs'

async function collectWith(workspace: Workspace, read: (signal: AbortSignal) => Promise<Collected[]>) {
  const { document, notices } = workspace
  await attempt(notices, 'Reading the hand-ins…', 'The hand-ins could not be read.', async (signal) => {
    const fresh = await read(AbortSignal.any([signal, workspace.signal]))
    if (fresh.length === 0)
      throw new Error('There was no file or code among them. A code begins with “carom1.”')
    const { marking: earlier = [] } = document.experiment
    const all = withCollected(earlier, fresh)
    if (all.length > MAX_HAND_INS) throw new Error(TOO_MANY_HAND_INS)
    const added = all.length - earlier.length
    const refusal =
      added > 0 && document.commit('collect hand-ins', (experiment) => withMarking(experiment, all))
    if (refusal) throw new Error(refusal)
    const known = fresh.length - added
    notices.say(`Added ${counted(added, 'hand-in')}.${known > 0 ? ` Already here: ${known}.` : ''}`)
  })
}

export const collectPasted = (workspace: Workspace, text: string): Promise<void> =>
  collectWith(workspace, () => collectCodes(text, (number) => `Pasted code ${number}`))

/** Files that were chosen or dropped, and all that is in the folders among them. */
export const collectFiles = (workspace: Workspace, given: readonly (File | FileSystemDirectoryEntry)[]) =>
  collectWith(workspace, async (signal) => {
    const files = await filesAmong(given, signal)
    return doJob((worker) => worker.collect(files), signal)
  })

async function filesAmong(given: readonly (File | FileSystemEntry)[], signal: AbortSignal) {
  const files = []
  const queue = [...given]
  for (const each of queue) {
    signal.throwIfAborted()
    if (files.length > MAX_HAND_INS) throw new Error(TOO_MANY_HAND_INS)
    if (each instanceof File) files.push({ name: each.webkitRelativePath || each.name, file: each })
    else if (isLitter(each.name)) continue
    else if (each.isDirectory) queue.push(...(await entriesOf(each as FileSystemDirectoryEntry)))
    else {
      const file = new Promise<Blob>((done, fail) => (each as FileSystemFileEntry).file(done, fail))
      // One that cannot be opened is listed as empty.
      files.push({ name: each.fullPath.slice(1), file: await file.catch(() => new Blob()) })
    }
  }
  return files
}

/** A browser gives them a hundred at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader()
  const entries: FileSystemEntry[] = []
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail))
    if (more.length === 0 || entries.push(...more) > 2 * MAX_HAND_INS) return entries
  }
}
