import type { Experiment } from '../../experiment/experiment'
import type { App } from '../workspace/app'
import type { Workspace } from '../workspace/workspace'
import { attempt } from './attempt'
import { experimentToBytes } from './convert'

const NOT_SAVED = 'could not be saved.'

export const saveExperiment = (app: App, options: { chooseName: boolean }) =>
  app.inTurn(async () => void (await save(app.workspace, options)))

/** Whether the experiment may make way for another. The user is asked about whatever that would lose. */
export async function mayReplace(workspace: Workspace): Promise<boolean> {
  const { app, document, entries, turns, sweeping, keeping, trials } = workspace
  entries.finish()
  await turns.taken()
  if (sweeping.isUnderWay && !(await app.host.askToStop('sweep'))) return false
  if (keeping.isUnderWay && !(await app.host.askToStop('keep'))) return false
  if (!document.isEdited) await trials.caughtUp()
  if (!document.isEdited) return true
  const answer = await app.host.askAboutChanges()
  if (answer !== 'save') return answer === 'discard'
  // The user can edit while a large file is written, and those changes must be saved too.
  while (document.isEdited) if (!(await save(workspace, { chooseName: false }))) return false
  return true
}

export const mayClose = (app: App) =>
  app.inTurn(
    async () =>
      (!app.exporting.state.work || (await app.host.askToStop('export'))) && mayReplace(app.workspace)
  )

/** The experiment, once the edits and the lab sheet's rows that are on their way are in it. */
export async function asItStands({ document, turns, trials }: Workspace): Promise<Experiment> {
  document.endGesture()
  await turns.taken()
  await trials.caughtUp()
  return document.experiment
}

async function save(workspace: Workspace, options: { chooseName: boolean }): Promise<boolean> {
  const { app, document, notices } = workspace
  const experiment = await asItStands(workspace)
  const bytes = await attempt(notices, 'Saving…', `The experiment ${NOT_SAVED}`, (signal) =>
    experimentToBytes(experiment, signal)
  )
  const file = bytes && (await app.host.saveFile(bytes, options))
  if (!file) return false
  if ('problem' in file) {
    const wayOut = 'Your work is still here, and File › Save as can put it elsewhere.'
    notices.error(`“${file.name}” ${NOT_SAVED}`, `${file.problem} ${wayOut}`)
    return false
  }
  document.markSaved(experiment, file.name)
  notices.dismiss(({ message }) => message.endsWith(NOT_SAVED))
  await app.recovery.copyNow()
  return true
}
