import { distinctIn, isNumeric, type Analysis, type Column, type Table } from './analysis'

/** The columns that a graph can have along an axis. The first counts the rows. */
export function graphColumns({ rowCount, columns }: Table): Column[] {
  const values = Array.from({ length: rowCount }, (_, i) => i + 1)
  return [
    { id: 'row', label: 'Row', part: '', unit: '', differed: false, values },
    ...columns.filter(isNumeric)
  ]
}

/** These only say again what was set up. */
const GIVEN = /Before(\.[xy])?$|(^|\.)(mass|massRatio|approachSpeed)$/

/**
 * Unless they are chosen, x is what took the most values, and y a result that changed with it: the column that
 * was last added or ticked, or else the first.
 */
export function graphAxes(
  table: Table,
  { graph, columns: ticked }: Analysis & { readonly columns?: readonly string[] }
): [x: Column, y: Column] {
  const [row, ...columns] = graphColumns(table)
  const [chosenX, chosenY] = [0, 1].map((axis) => [row, ...columns].find(({ id }) => id === graph?.[axis]))
  const [varied] = columns.filter(({ differed }) => differed).sort((a, b) => distinctIn(b) - distinctIn(a))
  const x = chosenX ?? varied ?? row
  const others = columns.filter((column) => !column.differed && column !== x)
  const results = others.filter(({ id }) => !GIVEN.test(id))
  const likeliest = [
    ...results.filter(({ added }) => added).reverse(),
    ...results.filter(({ id }) => id.split('.').includes(ticked?.at(-1) ?? '')),
    ...results
  ]
  return [
    x,
    chosenY ?? likeliest.find((column) => distinctIn(column) > 1) ?? likeliest[0] ?? others[0] ?? row
  ]
}
