import type { Table, Column as Values } from '../../../experiment/analysis/analysis'
import { Names } from '../../../experiment/analysis/symbols'
import { groupBy } from '../../../experiment/collections'
import { NAME, tidyName } from '../../../experiment/formula/readFormula'
import { columnLabel } from '../../../experiment/lab/sheet'
import { columnCells } from '../../numbers/columnCells'
import type { Digits } from '../../numbers/digits'
import type { Column } from './Table'

export const MOST_ROWS = 60

/** Marks what was typed in place of a run's or a formula's value. */
const BY_HAND = '†'

const isOverwritten = ({ typed, added }: Values): boolean => Boolean(typed && (!added || added.formula))

/** The columns of one quantity, such as each ball's velocity before, which share their unit. */
function columnsOf(digits: Digits, quantity: readonly Values[]): Column[] {
  const { unit, cell } = columnCells(digits, quantity, quantity[0].differed)
  return quantity.map((column) => ({
    // An x or a y stays on the line of its ball's name.
    title: columnLabel({ ...column, part: column.part.replace(/ (?=[xy]$)/, '\u00A0') }),
    unit,
    cells: column.values
      .slice(0, MOST_ROWS)
      .map((_, row) => (isOverwritten(column) && column.typed!.has(row) ? BY_HAND : '') + cell(column, row))
  }))
}

/** A table's columns, by quantity. */
export function groupsOf(digits: Digits, columns: readonly Values[]): Column[][] {
  const groups = groupBy(columns, ({ label, unit, differed, added }) =>
    [label, unit, differed, added?.name].join()
  )
  return Array.from(groups.values(), (quantity) => columnsOf(digits, quantity))
}

/** What a reader needs in order to redo the user's columns. */
export function describeAdded(table: Table): string {
  const formulas = table.columns.flatMap(({ added }) => added?.formula ?? [])
  const names = formulas.length > 0 ? new Names(table.known()) : undefined
  const used = [
    ...new Set(formulas.flatMap((formula) => tidyName(formula).match(new RegExp(NAME, 'gu')) ?? []))
  ]
  return [
    ...table.columns.map(({ label, added, problem }) => {
      if (problem) return `${label} could not be worked out. ${problem}`
      if (added?.formula === undefined) return added && `${label} was typed by hand.`
      return label !== added.formula && `${label} = ${added.formula}.`
    }),
    ...used.map((name) => {
      const column = names!.find(name)
      return column && !column.added && `${name}: ${columnLabel(column)}.`
    }),
    table.columns.some(isOverwritten) && `${BY_HAND} Typed by hand.`
  ]
    .filter(Boolean)
    .join(' ')
}
