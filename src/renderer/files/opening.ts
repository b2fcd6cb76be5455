import { EMPTY_EXPERIMENT } from '../../experiment/defaults'
import type { Experiment } from '../../experiment/experiment'
import { importKindOf } from '../../experiment/import/kinds'
import { counted } from '../../experiment/wording'
import type { FileKind, RecoveredWork } from '../../preload/bridge'
import { keepingHidden } from '../run/concealment'
import { currentExperiment, differByEdit, replaceExperiment } from '../state/document'
import { showError, showNotice } from '../state/notices'
import { attempt, inTurn } from './actions'
import { fileToExperiment } from './convert'
import { putBack } from './recovery'
import { mayReplace } from './saving'

/** Resolves to false if the user kept the experiment that was there. */
const inItsPlace = (replace: () => Promise<void>): Promise<boolean> =>
  inTurn(async () => {
    if (!(await mayReplace())) return false
    await replace()
    return true
  })

export const openUntitled = (experiment: Experiment) =>
  inItsPlace(() => {
    replaceExperiment(keepingHidden(experiment))
    return window.carom.adopt()
  })

export const newExperiment = () => openUntitled(EMPTY_EXPERIMENT)

export const chooseAndOpen = (kind: FileKind) =>
  inItsPlace(async () => {
    const id = await window.carom.chooseFile(kind)
    if (id !== undefined) await open(id)
  })

export const openOffered = (id: number) => inItsPlace(() => open(id))

export const openRecovered = (work: RecoveredWork) =>
  inItsPlace(() => {
    putBack(work)
    return window.carom.adopt(work.id)
  })

export function openDroppedFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0) return
    event.preventDefault()
    window.carom
      .openDroppedFiles(files)
      .catch(() => showError('That is not a file on this computer. Save it first, and then open it.'))
  })
}

async function open(id: number): Promise<void> {
  const givenUp = currentExperiment()
  const file = await window.carom.readFile(id)
  const failure = `“${file.name}” could not be opened.`
  if ('problem' in file) return showError(failure, file.problem)

  const imported = await attempt(`Opening “${file.name}”…`, failure, (signal) =>
    fileToExperiment(file, signal)
  )
  const wasEditedMeanwhile = differByEdit(currentExperiment(), givenUp)
  if (!imported || (wasEditedMeanwhile && !(await mayReplace()))) return
  const { experiment, remarks } = imported
  const isImport = importKindOf(file.name) !== undefined
  if (isImport) replaceExperiment(keepingHidden(experiment))
  else replaceExperiment(experiment, file.name)
  await window.carom.adopt(id)
  const news = `Imported ${counted(experiment.balls.length, 'ball')} from “${file.name}”.`
  if (isImport) showNotice([news, ...remarks].join(' '))
}
