import { columnLabel } from '../../../experiment/lab/sheet'
import { cellFormat } from '../../panels/runs/cellFormat'
import { Table, type Column, type TableProps } from './Table'

export const MOST_ROWS = 60
const COLUMNS_ACROSS = 7

type Value = number | string | null | undefined

interface Values {
  readonly label: string
  readonly part?: string
  readonly unit: string
  readonly values: readonly Value[]
}

/** The columns of one quantity, such as each ball's velocity before, which share their unit and decimals. */
export function columnsOf(quantity: readonly Values[], areSettings: boolean): Column[] {
  const all = quantity.flatMap(({ values }) => values)
  const { unit, format } = cellFormat(all, quantity[0].unit, areSettings)
  return quantity.map(({ label, part = '', values }) => ({
    title: columnLabel({ label, part: part.replaceAll(' ', '\u00A0') }),
    unit,
    cells: values.slice(0, MOST_ROWS).map(format)
  }))
}

interface WideProps extends Omit<TableProps, 'columns'> {
  first: Column
  /** The columns of each stay together if they can. */
  groups: readonly (readonly Column[])[]
}

/** A table too wide for the page goes on below, in parts that each begin with `first`. */
export function WideTable({ first, groups, caption, whole }: WideProps) {
  const parts: Column[][] = [[]]
  for (const group of groups) {
    for (let start = 0; start < group.length; start += COLUMNS_ACROSS) {
      const columns = group.slice(start, start + COLUMNS_ACROSS)
      if (parts.at(-1)!.length + columns.length > COLUMNS_ACROSS) parts.push([])
      parts.at(-1)!.push(...columns)
    }
  }
  return parts.map((columns, part) => (
    <Table
      key={part}
      columns={[first, ...columns]}
      whole={whole}
      caption={part === 0 ? caption : undefined}
    />
  ))
}
