import { measureOf } from '../formula/measure'
import { isReserved } from '../formula/readFormula'
import { MAX_LABEL_LENGTH } from '../limits'
import { MOST_ADDED } from '../schema/analysis'
import { idOfAdded, type AddedColumn, type Column, type Table } from './analysis'
import { calculated } from './calculate'
import { asWord, Names, typeset } from './symbols'

const oneLine = (text: string) => text.replace(/\p{Cc}/gu, ' ').trim()

/** The column that these words would add to a table, or put in place of an old one. Or why they cannot. */
export function tryColumn(
  table: Table,
  typed: { readonly name: string; readonly unit: string; readonly formula?: string },
  old?: AddedColumn
): Column | string {
  const formula =
    typed.formula === undefined ? undefined : typeset(oneLine(typed.formula), new Names(table.known()))
  const [name, unit] = [oneLine(typed.name) || formula, oneLine(typed.unit)]
  if (formula === '') return 'Type a formula.'
  if (!name) return 'Give the column a name.'
  if (name.length > MAX_LABEL_LENGTH) return `At most ${MAX_LABEL_LENGTH} characters.`
  if (isReserved(name)) return `“${name}” means something else in a formula.`
  if (!measureOf(unit)) return `“${unit}” is no unit that Carom knows. It can go in the name.`
  const others = table.columns.flatMap(({ added }) => (added && added.name !== old?.name ? added : []))
  if (others.length >= MOST_ADDED) return `A table can have ${MOST_ADDED} columns of your own.`
  const isNamed = (column: AddedColumn) => column.name !== column.formula
  const added = { name, ...(formula && { formula }), ...(unit && { unit }) }
  if (
    others.some(
      (other) =>
        other.name === name || (isNamed(other) && isNamed(added) && asWord(other.name) === asWord(name))
    )
  )
    return 'Another column has that name.'

  // The user's columns are worked out again, so that a circle among them is found. Their typed values stay.
  const cells = table.columns.flatMap(({ id, added: own, typed: rows = [], values, errors }) =>
    [...(own ? rows : [])].map((row) => ({
      column: own!.name === old?.name ? idOfAdded(added) : id,
      ...{ row: row + 1, value: values[row] as number, error: errors?.[row] ?? undefined }
    }))
  )
  const base = { ...table, columns: [], known: () => table.known().filter((column) => !column.added) }
  const [column] = calculated(base, [added, ...others], cells).columns
  return column.problem ?? column
}
