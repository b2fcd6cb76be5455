import { shallow } from 'zustand/vanilla/shallow'
import { EMPTY_EXPERIMENT } from '../../experiment/defaults'
import type { Experiment } from '../../experiment/experiment'
import { importKindOf } from '../../experiment/import/kinds'
import type { FileKind, FileProblem, OfferedFile } from '../../preload/bridge'
import {
  currentExperiment,
  documentStore,
  endGesture,
  isEdited,
  markSaved,
  replaceExperiment
} from '../state/document'
import { dismissNotice, noticeStore, showError, showNotice } from '../state/notices'
import { experimentToBytes, fileToExperiment } from './convert'
import { finishTyping, typingStore, watchTyping } from './typing'

/** In milliseconds. Longer work says that it is under way, and can be cancelled. */
const PATIENCE = 700

let lastAction: Promise<unknown> = Promise.resolve()

/** One file action at a time: a save that is overtaken by an open would land in the wrong file. */
function inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
  const result = lastAction.then(action, action)
  lastAction = result
  return result
}

/** Keeps the title bar up to date, answers the close button, and opens files that are dropped or named at launch. */
export function startFiles(): void {
  const status = () => ({
    title: currentExperiment().title,
    edited: isEdited(),
    typing: typingStore.getState().field !== undefined
  })
  let sent = status()
  void window.carom.setStatus(sent)
  function sendStatus(): void {
    const next = status()
    if (!shallow(next, sent)) void window.carom.setStatus((sent = next))
  }
  documentStore.subscribe(sendStatus)
  typingStore.subscribe(sendStatus)
  watchTyping()
  openDroppedFiles()

  window.carom.on('finishTypingAndClose', () => {
    finishTyping()
    void window.carom.requestClose()
  })
  window.carom.on('saveAndClose', () =>
    inTurn(async () => {
      if (await saveAll()) await window.carom.closeWindow()
    })
  )
  void inTurn(() => open(window.carom.readLaunchFile))
}

/** Puts an experiment in the window as an untitled copy. Resolves to false if the user kept the old one. */
export const openUntitled = (experiment: Experiment) =>
  inTurn(async () => {
    if (!(await mayReplace())) return false
    replaceExperiment(experiment)
    await window.carom.adoptFile()
    return true
  })

export const newExperiment = () => openUntitled(EMPTY_EXPERIMENT)

const openGuarded = (read: Parameters<typeof open>[0]) =>
  inTurn(async () => {
    if (await mayReplace()) await open(read)
  })

export const chooseAndOpen = (kind: FileKind) => openGuarded(() => window.carom.chooseFile(kind))

function openDroppedFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  addEventListener('drop', (event) => {
    const [file, ...others] = event.dataTransfer?.files ?? []
    if (!file) return
    event.preventDefault()
    if (others.length > 0) showError('Drop one file at a time.')
    else void openGuarded(() => window.carom.readDroppedFile(file))
  })
}

export const saveExperiment = (options: { chooseName: boolean }) => inTurn(() => save(options))

async function mayReplace(): Promise<boolean> {
  finishTyping()
  if (!isEdited()) return true
  const answer = await window.carom.askAboutChanges()
  return answer === 'save' ? saveAll() : answer === 'discard'
}

/** The user can edit while a large file is written, and those changes must be saved too. */
async function saveAll(): Promise<boolean> {
  while (isEdited()) if (!(await save({ chooseName: false }))) return false
  return true
}

async function save(options: { chooseName: boolean }): Promise<boolean> {
  endGesture()
  const experiment = currentExperiment()
  const bytes = await attempt('Saving…', 'The experiment could not be saved.', (signal) =>
    experimentToBytes(experiment, signal)
  )
  const file = bytes && (await window.carom.saveFile(bytes, options))
  if (!file) return false
  if ('problem' in file) showError(`“${file.name}” could not be saved.`, file.problem)
  else markSaved(experiment, file.name)
  return !('problem' in file)
}

async function open(read: () => Promise<OfferedFile | FileProblem | undefined>): Promise<void> {
  const givenUp = currentExperiment()
  const file = await read()
  if (!file) return
  const failure = `“${file.name}” could not be opened.`
  if ('problem' in file) return showError(failure, file.problem)

  const experiment = await attempt(`Opening “${file.name}”…`, failure, (signal) =>
    fileToExperiment(file, signal)
  )
  const wasEditedMeanwhile = currentExperiment() !== givenUp
  if (!experiment || (wasEditedMeanwhile && !(await mayReplace()))) return
  const isImport = importKindOf(file.name) !== undefined
  replaceExperiment(experiment, isImport ? undefined : file.name)
  await window.carom.adoptFile(file.id)
  const count = experiment.balls.length
  if (isImport)
    showNotice(`Imported ${count.toLocaleString('en')} ball${count === 1 ? '' : 's'} from “${file.name}”.`)
}

/** Undefined if the work was cancelled, or failed and the user was told why. */
async function attempt<Result>(
  progress: string,
  failure: string,
  work: (signal: AbortSignal) => Promise<Result>
): Promise<Result | undefined> {
  const control = new AbortController()
  const timer = setTimeout(
    () => showNotice(progress, { label: 'Cancel', run: () => control.abort() }),
    PATIENCE
  )
  try {
    return await work(control.signal)
  } catch (error) {
    if (!control.signal.aborted) showError(failure, (error as Error).message)
  } finally {
    clearTimeout(timer)
    const notice = noticeStore.getState().notices.find(({ message }) => message === progress)
    if (notice) dismissNotice(notice)
  }
}
