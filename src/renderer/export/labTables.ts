import type { Sweep } from '../../experiment/lab/records'
import { isKept } from '../../experiment/lab/runs'
import { sheetOfRuns } from '../../experiment/lab/sheet'
import { collisionTable, seriesTable, sheetTable, sweepTable } from '../../experiment/lab/tables'
import { currentExperiment } from '../state/document'
import { exportRows } from './tables'

export const exportRunsTable = (): Promise<void> =>
  exportRows('runs', [() => sheetTable(sheetOfRuns(currentExperiment()))])

/** One kept run at a time, under one header. */
function exportKept(subject: string, tableOf: typeof seriesTable): Promise<void> {
  const parts = currentExperiment()
    .runs.filter(isKept)
    .map((run, index) => () => tableOf([run]).slice(index === 0 ? 0 : 1))
  return exportRows(subject, parts)
}

export const exportKeptCurves = (): Promise<void> => exportKept('kept curves', seriesTable)
export const exportKeptCollisions = (): Promise<void> => exportKept('kept collisions', collisionTable)

export const exportSweep = (sweep: Sweep): Promise<void> => exportRows('sweep', [() => sweepTable(sweep)])
