import type { LongWork } from '../../preload/bridge'
import { exportingStore } from '../export/exportFile'
import { keeping } from '../lab/keeping'
import { sweeping } from '../lab/sweeping'
import { sheetCaughtUp } from '../lab/watchTrials'
import { currentExperiment, endGesture, isEdited, markSaved } from '../state/document'
import { finishTyping } from '../state/editing/entries'
import { editsMade } from '../state/editing/longEdits'
import { dismissNotice, noticeStore, showError } from '../state/notices'
import { attempt, inTurn } from './actions'
import { experimentToBytes } from './convert'
import { copyNow } from './recovery'

const NOT_SAVED = 'could not be saved.'

export const saveExperiment = (options: { chooseName: boolean }) =>
  inTurn(async () => void (await save(options)))

/** Whether the experiment may make way for another. The user is asked about whatever that would lose. */
export async function mayReplace(): Promise<boolean> {
  finishTyping()
  await editsMade()
  if (!(await mayStop('sweep', sweeping.isUnderWay)) || !(await mayStop('keep', keeping.isUnderWay)))
    return false
  if (!isEdited()) await sheetCaughtUp()
  if (!isEdited()) return true
  const answer = await window.carom.askAboutChanges()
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
  await sheetCaughtUp()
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
