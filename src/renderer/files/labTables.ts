import type { Sweep } from '../../experiment/lab/records'
import { isKept } from '../../experiment/lab/runs'
import { sheetOfRuns } from '../../experiment/lab/sheet'
import { collisionTable, seriesTable, sheetTable, sweepTable } from '../../experiment/lab/tables'
import { trialsOf } from '../../experiment/lab/trials'
import { csvLines, UNICODE_MARK, type Row } from '../../experiment/tables/csv'
import type { Workspace } from '../workspace/workspace'
import { exportFile } from './exportFile'

export const exportRunsTable = (workspace: Workspace): Promise<void> =>
  exportRows(workspace, 'runs', [() => sheetTable(sheetOfRuns(workspace.results.state.experiment))])

/** One kept run at a time, under one header. */
function exportKept(workspace: Workspace, subject: string, tableOf: typeof seriesTable): Promise<void> {
  const parts = trialsOf(workspace.results.state.experiment)
    .filter(isKept)
    .map((trial, index) => () => tableOf([trial]).slice(index === 0 ? 0 : 1))
  return exportRows(workspace, subject, parts)
}

export const exportKeptCurves = (workspace: Workspace): Promise<void> =>
  exportKept(workspace, 'kept curves', seriesTable)
export const exportKeptCollisions = (workspace: Workspace): Promise<void> =>
  exportKept(workspace, 'kept collisions', collisionTable)

export const exportSweep = (workspace: Workspace, sweep: Sweep): Promise<void> =>
  exportRows(workspace, 'sweep', [() => sweepTable(sweep)])

/** A table whose parts are made and written in turn, so that the window stays quick however many they are. */
export const exportRows = (
  { app }: Workspace,
  subject: string,
  parts: readonly (() => readonly Row[])[]
): Promise<void> =>
  exportFile(app, 'csv', subject, async ({ write, showProgress }) => {
    const { decimalComma } = app.preferences.state
    const encoder = new TextEncoder()
    // The lab's units, such as kg·m/s, are seldom all ASCII.
    await write(encoder.encode(UNICODE_MARK))
    for (const [index, part] of parts.entries()) {
      await write(encoder.encode(csvLines(part(), decimalComma)))
      showProgress((index + 1) / parts.length)
    }
  })
