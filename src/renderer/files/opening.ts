import type { Experiment } from '../../experiment/experiment'
import { isMotion } from '../../experiment/import/imported'
import { importKindOf } from '../../experiment/import/kinds'
import { recoveredExperiment } from '../../experiment/recoveredExperiment'
import { counted } from '../../experiment/wording'
import type { FileKind, RecoveredWork } from '../../host/host'
import { withHiding } from '../run/concealment'
import type { Opening } from '../state/document'
import type { App } from '../workspace/app'
import { attempt } from './attempt'
import { fileToExperiment } from './convert'
import { fitOpened } from './measurements'
import { mayReplace } from './saving'

/** Resolves to false if the user kept the experiment that was there. */
const inItsPlace = (app: App, replace: () => Promise<void>): Promise<boolean> =>
  app.inTurn(async () => {
    if (!(await mayReplace(app.workspace))) return false
    await replace()
    return true
  })

/** An example, a new experiment or an imported table has no say in hiding, so it follows the one that it replaces. */
const untitled = ({ workspace }: App, experiment: Experiment): Opening => ({
  experiment: withHiding(experiment, workspace.document.experiment.view.hideResults)
})

export const openUntitled = (app: App, experiment: Experiment) =>
  inItsPlace(app, () => {
    app.open(untitled(app, experiment))
    return app.host.adopt()
  })

export const chooseAndOpen = (app: App, kind: FileKind) =>
  inItsPlace(app, async () => {
    const id = await app.host.chooseFile(kind)
    if (id !== undefined) await open(app, id)
  })

export const openOffered = (app: App, id: number) => inItsPlace(app, () => open(app, id))

export const openRecovered = (app: App, { id, outline, parts, fileName, edited }: RecoveredWork) =>
  inItsPlace(app, () => {
    app.open({ experiment: recoveredExperiment(outline, parts), fileName, isUnsaved: edited })
    return app.host.adopt(id)
  })

async function open(app: App, id: number): Promise<void> {
  const { host, notices, workspace } = app
  const givenUp = workspace.document.experiment
  const file = await host.readFile(id)
  const isEnclosed = 'isEnclosed' in file
  const called = isEnclosed ? file.name : `“${file.name}”`
  const failure = `${called} could not be opened.`
  if ('problem' in file) return notices.error(failure, file.problem)
  const imported = await attempt(notices, isEnclosed ? 'Opening…' : `Opening ${called}…`, failure, (signal) =>
    fileToExperiment(file, signal)
  )
  const mayGo = async () => !workspace.document.isEditedSince(givenUp) || mayReplace(workspace)
  if (imported && isMotion(imported)) {
    return fitOpened(workspace, imported, file.name, (made) =>
      app.inTurn(async () => {
        if (!(await mayGo())) return
        app.open({ ...untitled(app, made), isUnsaved: true })
        await host.adopt(id)
      })
    )
  }
  if (!imported || !(await mayGo())) return
  const { experiment, remarks } = imported
  const isImport = importKindOf(file.name) !== undefined
  app.open(
    isImport ? untitled(app, experiment) : { experiment, fileName: isEnclosed ? undefined : file.name }
  )
  await host.adopt(id)
  const news = `Imported ${counted(experiment.balls.length, 'ball')} from “${file.name}”.`
  if (isImport) notices.say([news, ...remarks].join(' '))
}
