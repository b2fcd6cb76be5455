import type { ReactNode } from 'react'
import type { Assigned } from '../../../experiment/assignment/assignment'
import { copyFor, withGivensVeiled } from '../../../experiment/assignment/copies'
import type { Key } from '../../../experiment/assignment/key'
import { packedBalls } from '../../canvas/packedBalls'
import { printablePicture } from '../../canvas/scenePrinter'
import { print } from '../../export/report/exportReport'
import { PAGE_WIDTH } from '../../export/report/Figure'
import { exportFile } from '../../files/exportFile'
import { GIVENS_SHOWN } from '../../state/givensShown'
import { arrowTimeFor } from '../../state/view/view'
import { WorkspaceContext } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'
import { doJob, lean } from '../jobs'
import { AnswerKey, HandedIn, Worksheet } from './Sheets'

/** Each has a picture, of a few megabytes until it is printed. */
export const MOST_WORKSHEETS = 100

function printWithKeys(
  workspace: Workspace,
  subject: string,
  experiment: Assigned,
  students: readonly string[],
  pages: (keys: Key[]) => ReactNode
): Promise<void> {
  const { app } = workspace
  return exportFile(app, 'pdf', subject, async (output) => {
    const found = await doJob(
      (worker, onProgress) => worker.keysFor(lean(experiment), students, onProgress),
      output.signal,
      output.showProgress
    )
    const keys = found.map((key, i) => {
      if (typeof key === 'string') throw new Error(`The numbers of ${students[i]} do not work. ${key}`)
      return key
    })
    const paper = (
      <WorkspaceContext value={workspace}>
        <style>{`@page { size: ${app.preferences.state.paper} }`}</style>
        {pages(keys)}
      </WorkspaceContext>
    )
    await print(paper, experiment.title || 'Assignment', output)
  })
}

/** A sheet for each student, with the numbers that their name gives on screen too; and then the key. */
export function printWorksheets(workspace: Workspace, students: readonly string[]): Promise<void> {
  const experiment = workspace.document.experiment as Assigned
  const view = printablePicture(workspace, PAGE_WIDTH)
  function viewFor(student: string) {
    const copy = copyFor(experiment, student)
    const shown = withGivensVeiled(copy)
    return {
      ...view,
      experiment: shown,
      balls: packedBalls(shown),
      shown: GIVENS_SHOWN,
      arrowTime: arrowTimeFor(copy)
    }
  }
  return printWithKeys(workspace, 'worksheets', experiment, students, (keys) => (
    <>
      {students.map((student, i) => (
        <Worksheet key={student} view={viewFor(student)} studentKey={keys[i]} />
      ))}
      <AnswerKey {...{ experiment, students, keys }} />
    </>
  ))
}

export function printHandIn(workspace: Workspace, copy: Assigned, code: string): Promise<void> {
  const student = copy.handIn!.student!
  return printWithKeys(workspace, student, copy, [student], ([key]) => (
    <HandedIn {...{ copy, code }} studentKey={key} />
  ))
}
