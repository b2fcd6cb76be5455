import { renameBall } from '../../../experiment/edits/balls'
import type { Experiment } from '../../../experiment/experiment'
import { shownColumns, type ColumnKey, type KeyedColumn } from '../../../experiment/tables/ballColumns'
import type { Commit } from '../../state/editing/entries'
import { whyOutOfBounds } from '../../numbers/bounds'
import { parseNumber, type Parsed } from '../../numbers/parseNumber'
import type { Workspace } from '../../workspace/workspace'
import { BALL_QUANTITIES } from '../setup/ballQuantities'

export interface Column extends KeyedColumn {
  /** Takes what was typed for a ball. Absent from a column that is worked out from the others. */
  write?(workspace: Workspace, index: number, text: string): ReturnType<Commit<string>>
}

export type Quantity = keyof typeof BALL_QUANTITIES

export const isQuantity = (key: ColumnKey): key is Quantity => key in BALL_QUANTITIES

export function readQuantity(key: Quantity, text: string): Parsed {
  const parsed = parseNumber(text, BALL_QUANTITIES[key].unit)
  const error = 'value' in parsed && whyOutOfBounds(parsed.value, BALL_QUANTITIES[key])
  return error ? { error } : parsed
}

function writerOf(key: ColumnKey): Column['write'] {
  if (key === 'name')
    return ({ document }, index, text) => document.commit('rename', (e) => renameBall(e, index, text.trim()))
  if (!isQuantity(key)) return
  return (workspace, index, text) => {
    const parsed = readQuantity(key, text)
    return 'error' in parsed ? parsed.error : BALL_QUANTITIES[key].write(workspace, [index], parsed.value)
  }
}

export const columnsOf = ({ physics }: Experiment): Column[] =>
  shownColumns(physics).map((column) => ({ ...column, write: writerOf(column.key) }))
