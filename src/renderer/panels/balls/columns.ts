import type { Experiment } from '../../../experiment/experiment'
import { isClearable } from '../../../experiment/setup/columns'
import { ownColumns, shownColumns, type BallColumn } from '../../../experiment/tables/ballColumns'
import { whyOutOfBounds } from '../../numbers/bounds'
import { parseNumber, type Parsed } from '../../numbers/parseNumber'
import type { Commit } from '../../state/editing/entries'
import type { Workspace } from '../../workspace/workspace'
import { typeValue } from '../setup/typeValue'

export interface Column extends Omit<BallColumn, 'write'> {
  /** Takes what was typed for a ball. Absent from a column that is worked out from the others. */
  write?(workspace: Workspace, index: number, text: string): ReturnType<Commit<string>>
}

export function readNumber(column: Column | BallColumn, text: string): Parsed {
  const parsed = parseNumber(text, column.unit)
  const error = 'value' in parsed && whyOutOfBounds(parsed.value, column)
  return error ? { error } : parsed
}

const writerOf =
  (column: BallColumn): Column['write'] =>
  (workspace, index, typed) => {
    const text = typed.trim()
    const isWords = column.unit === undefined || (text === '' && isClearable(column))
    const parsed = isWords ? { value: text || undefined } : readNumber(column, text)
    if ('error' in parsed) return parsed.error
    const { experiment } = workspace.document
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
