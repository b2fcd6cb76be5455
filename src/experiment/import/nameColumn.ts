import { UNSCALED } from '../units'
import type { Column } from './columns'
import { NAMING, OF_MOTION, REMARKS, THIRD_AXIS, UNITS } from './headings'
import { isQuantity } from './numbers'
import type { SheetRow } from './rows'

const isSpokenFor = (heading: string) =>
  [OF_MOTION, THIRD_AXIS, UNITS, REMARKS].some((pattern) => pattern.test(heading))

/**
 * Where no column is headed "name", the one that names the balls: by its heading, or else the first, which is where
 * names stand in any language. It must tell the rows apart, and do more than count them.
 */
export function findNameColumn(
  header: SheetRow,
  rows: readonly SheetRow[],
  columns: readonly Column[]
): Column | undefined {
  if (columns.some(({ key }) => key === 'name')) return
  const headed = [...header.cells.keys()].filter((index) => NAMING.test(header.cells[index]))
  const index = [...headed, 0].find((index) => {
    if (columns.some((column) => column.index === index) || isSpokenFor(header.cells[index])) return false
    const cells = rows.map((row) => row.cells[index]).filter(Boolean)
    if (cells.length === 0 || new Set(cells).size < cells.length) return false
    // Under such a heading a whole number is a name, as a pool ball's is.
    const isName = (cell: string) => !isQuantity(cell) || (headed.includes(index) && /^\d+$/.test(cell))
    const countsRows = [0, 1].some((from) => cells.every((cell, at) => cell === String(from + at)))
    return cells.every(isName) && !countsRows
  })
  if (index === undefined) return
  return { key: 'name', index, heading: header.cells[index], unit: '', suffix: '', scale: UNSCALED }
}
