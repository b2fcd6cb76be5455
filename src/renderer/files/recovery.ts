import { partText, Split, type Parts } from '../../experiment/parts'
import { recoveredExperiment, type Work } from '../../experiment/recoveredExperiment'
import type { RecoveredWork } from '../../preload/bridge'
import { documentStore, replaceExperiment, replaceWithUnsaved } from '../state/document'
import { showError } from '../state/notices'
import { documentStatus } from './status'

/** In milliseconds, from the start of one copy to the start of the next. */
const INTERVAL = 600
/** In milliseconds: how long the window is held up at a time. */
const SLICE = 10

/** What the main process has, of which of the window's experiments. */
let copied: { readonly split: Split; readonly opened: number } | undefined
let copying: Promise<void> = Promise.resolve()
let isWaiting = false
let lastStart = -Infinity
let lastProblem: string | undefined

/** Keeps the main process's copy of the work fresh, however steadily the user goes on changing it. */
export function keepRecoveryCopy(): void {
  documentStore.subscribe(copySoon)
}

function copySoon(): void {
  if (isWaiting) return
  isWaiting = true
  void copying.then(() =>
    setTimeout(
      () => {
        isWaiting = false
        void copyNow()
      },
      lastStart + INTERVAL - performance.now()
    )
  )
}

/** Resolves once the copy is on disk or, if nothing is unsaved, gone from there. */
export const copyNow = (): Promise<void> =>
  (copying = copying.then(copy).catch((error: Error) => {
    copied = undefined
    tellOf(error.message)
  }))

async function copy(): Promise<void> {
  lastStart = performance.now()
  const { experiment, opened } = documentStore.getState()
  const status = documentStatus()
  const work: Work = { experiment }
  const split = new Split(work, copied?.opened === opened ? copied.split : undefined)

  let parcel: Parts = {}
  let sliceStart = performance.now()
  for (const [id, part] of split.newParts) {
    parcel[id] = partText(part)
    if (performance.now() - sliceStart < SLICE) continue
    void window.carom.addParts(parcel)
    parcel = {}
    await scheduler.yield()
    if (documentStore.getState().opened !== opened) return
    sliceStart = performance.now()
  }
  void window.carom.addParts(parcel)
  copied = { split, opened }
  tellOf(await window.carom.updateCopy(split.outline, status))
}

function tellOf(problem: string | undefined): void {
  if (problem && problem !== lastProblem)
    showError('Unsaved changes cannot be kept safe from a crash, so save often.', problem)
  lastProblem = problem
}

/** Puts the work of a recovery copy in the window. */
export function putBack({ outline, parts, fileName, edited }: RecoveredWork): void {
  const experiment = recoveredExperiment(outline, parts)
  if (edited) replaceWithUnsaved(experiment, fileName)
  else replaceExperiment(experiment, fileName)
}
