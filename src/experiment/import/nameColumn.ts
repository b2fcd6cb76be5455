import { UNSCALED } from '../units'
import type { Column } from './columns'
import { isNumber } from './numbers'
import { isQuantity, isSpokenFor } from './passedOver'
import type { SheetRow } from './rows'

const NAMING =
  /^(ball|object|body|particle|puck|cart|label|id|nom|nome|nombre|naam|namn|navn|kugel|bille)([ _]?name)?$/i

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
    if (!headed.includes(index)) return !cells.some(isQuantity)
    return !(
      cells.every(isNumber) && [0, 1].some((from) => cells.every((cell, at) => Number(cell) === from + at))
    )
  })
  if (index === undefined) return
  return { key: 'name', index, heading: header.cells[index], unit: '', suffix: '', scale: UNSCALED }
}
