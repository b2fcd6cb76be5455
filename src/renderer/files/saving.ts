import { counted } from '../../experiment/wording'
import type { LongWork } from '../../preload/bridge'
import { exportingStore } from '../export/exportFile'
import { keep, keeping } from '../lab/keeping'
import { sweeping } from '../lab/sweeping'
import { currentEntries } from '../lab/entries'
import type { WindowTrial } from '../lab/trialStore'
import { currentExperiment, documentStore, endGesture, isEdited, markSaved } from '../state/document'
import { editsMade } from '../state/editing/longEdits'
import { dismissNotice, noticeStore, showError, showNotice } from '../state/notices'
import { attempt, inTurn } from './actions'
import { experimentToBytes } from './convert'
import { copyNow } from './recovery'
import { finishTyping } from './typing'

const NOT_SAVED = 'could not be saved.'

export const saveExperiment = (options: { chooseName: boolean }) =>
  inTurn(async () => {
    if (await save(options)) offerToKeepTrials()
  })

/** Whether the experiment may make way for another. The user is asked about whatever that would lose. */
export async function mayReplace(): Promise<boolean> {
  finishTyping()
  await editsMade()
  if (!(await mayStop('sweep', sweeping.isUnderWay)) || !(await mayStop('keep', keeping.isUnderWay)))
    return false
  if (!isEdited()) return true
  const answer = await window.carom.askAboutChanges(unkeptTable().length)
  if (answer === 'saveWithTrials') return (await keepAll(unkeptTable())) && saveAll()
  return answer === 'save' ? saveAll() : answer === 'discard'
}

export const mayClose = () =>
  inTurn(async () => (await mayStop('export', exportingStore.getState().work !== undefined)) && mayReplace())

const mayStop = async (work: LongWork, isUnderWay: boolean) => !isUnderWay || window.carom.askToStop(work)

/** The user can edit while a large file is written, and those changes must be saved too. */
async function saveAll(): Promise<boolean> {
  while (isEdited()) if (!(await save({ chooseName: false }))) return false
  return true
}

async function save(options: { chooseName: boolean }): Promise<boolean> {
  endGesture()
  await editsMade()
  const experiment = currentExperiment()
  const bytes = await attempt('Saving…', `The experiment ${NOT_SAVED}`, (signal) =>
    experimentToBytes(experiment, signal)
  )
  const file = bytes && (await window.carom.saveFile(bytes, options))
  if (!file) return false
  if ('problem' in file) {
    showError(
      `“${file.name}” ${NOT_SAVED}`,
      `${file.problem} Your work is still here, and File › Save as can put it elsewhere.`
    )
    return false
  }
  markSaved(experiment, file.name)
  noticeStore
    .getState()
    .notices.filter(({ message }) => message.endsWith(NOT_SAVED))
    .forEach(dismissNotice)
  await copyNow()
  return true
}

const unkeptTrials = () => currentEntries().flatMap(({ kept, trial }) => (kept ? [] : trial!))

/** Whoever has a table of trials before them may well think that Save saves it. One trial is no table. */
function unkeptTable(): WindowTrial[] {
  const trials = unkeptTrials()
  return trials.length < 2 ? [] : trials
}

/** Stops at the first that is refused or cancelled, and says whether all were kept. */
async function keepAll(trials: readonly WindowTrial[]): Promise<boolean> {
  const isUnkept = ({ id }: WindowTrial) => unkeptTrials().some((trial) => trial.id === id)
  const { opened } = documentStore.getState()
  for (const trial of trials) {
    if (isUnkept(trial)) await keep(trial)
    if (isUnkept(trial) || documentStore.getState().opened !== opened) return false
  }
  return true
}

function offerToKeepTrials(): void {
  const unkept = unkeptTable()
  if (unkept.length === 0) return
  const { opened } = documentStore.getState()
  async function run(): Promise<void> {
    await keepAll(unkept)
    if (documentStore.getState().opened === opened) await inTurn(saveAll)
  }
  const message = `Saved, without the ${counted(unkept.length, 'trial')} in the Runs tab that you have not kept.`
  showNotice(message, { label: 'Keep them too', run })
}
