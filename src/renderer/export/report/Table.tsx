import type { ReactNode } from 'react'
import { formatCount } from '../../../experiment/wording'
import { formatSetting } from '../../ui/numbers/formatNumber'

export interface Column {
  readonly title: string
  readonly unit?: string
  readonly cells: readonly ReactNode[]
  /** Words stand to the left and may wrap. Numbers stand to the right. */
  readonly isText?: boolean
}

export const textColumn = (title: string, cells: readonly ReactNode[]): Column => ({
  title,
  cells,
  isText: true
})

/** Values that were typed or dragged keep their digits. */
export const settingColumn = (
  title: string,
  unit: string,
  values: readonly (number | undefined)[]
): Column => ({
  title,
  unit,
  cells: values.map((value) => (value === undefined ? '' : formatSetting(value)))
})

export interface TableProps {
  columns: readonly (Column | false)[]
  caption?: string
  /** How many rows there are in all, and where to find them, if these may be only the first. */
  whole?: { readonly count: number; readonly of: string; readonly where: string }
}

export function Table({ columns: candidates, caption, whole }: TableProps) {
  const columns = candidates.filter((column) => column !== false)
  const shown = columns[0].cells.length
  const part =
    whole &&
    whole.count > shown &&
    `The first ${shown} of ${formatCount(whole.count)} ${whole.of}. ${whole.where}`
  return (
    <table className="report-table" data-short={shown <= 12}>
      {(caption || part) && (
        <caption>
          {caption} {part && <strong>{part}</strong>}
        </caption>
      )}
      <thead>
        <tr>
          {columns.map(({ title, unit, isText }, at) => (
            <th key={at} scope="col" data-text={isText}>
              {title} {unit?.trim() && <small>({unit.trim()})</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0].cells.map((_, row) => (
          <tr key={row}>
            {columns.map(({ cells, isText }, at) => (
              <td key={at} data-text={isText}>
                {cells[row]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
