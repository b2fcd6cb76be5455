import type { Experiment } from '../../../experiment/experiment'
import { isClearable } from '../../../experiment/setup/columns'
import { ownColumns, shownColumns, type BallColumn } from '../../../experiment/tables/ballColumns'
import type { Parsed } from '../../numbers/parseNumber'
import { parseShown } from '../../numbers/parseShown'
import type { Commit } from '../../state/editing/entries'
import type { Workspace } from '../../workspace/workspace'
import { typeValue } from '../setup/typeValue'
import { isAlongY, unitsOf } from '../../../experiment/shownUnits'

export interface Column extends Omit<BallColumn, 'write'> {
  /** Takes what was typed for a ball. Absent from a column that is worked out from the others. */
  write?(workspace: Workspace, index: number, text: string): ReturnType<Commit<string>>
}

export const readNumber = (experiment: Experiment, column: Column | BallColumn, text: string): Parsed =>
  parseShown(text, unitsOf(experiment), { ...column, isY: isAlongY(column) })

const writerOf =
  (column: BallColumn): Column['write'] =>
  (workspace, index, typed) => {
    const { experiment } = workspace.document
    const text = typed.trim()
    const isWords = column.unit === undefined || (text === '' && isClearable(column))
    const parsed = isWords ? { value: text || undefined } : readNumber(experiment, column, text)
    if ('error' in parsed) return parsed.error
    return typeValue(workspace, experiment, { list: 'balls', indices: [index], key: column.key, ...parsed })
  }

/** Besides the usual ones, any other that bears on the run and that some ball has. */
export const columnsOf = (experiment: Experiment): Column[] =>
  [...shownColumns(experiment.physics), ...ownColumns(experiment, ({ field }) => field?.role !== 'look')].map(
    (column) => ({
      ...column,
      write: column.write && writerOf(column)
    })
  )
