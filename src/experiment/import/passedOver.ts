// What a table holds besides its balls. Nothing that could bear on the physics is passed over in silence.
import { ExperimentError, quote } from '../fault'
import { BALL_COLUMNS, FIELD_COLUMNS, type ColumnKey } from '../tables/ballColumns'
import { isUnscaled } from '../units'
import { listed, listedFew } from '../wording'
import { GIVE_VELOCITY } from './ballRow'
import type { Column } from './columns'
import { COUNTING, NAMING, OF_MOTION, THIRD_AXIS, UNITS } from './headings'
import { isNumber, isQuantity, isZero } from './numbers'
import { cellFault, cellInWords, type Place, type SheetRow } from './rows'
import type { Spreadsheet } from './spreadsheet'
import { unitMentionChecker } from './unitMentions'

const KNOWN = [...FIELD_COLUMNS.map(({ key }) => key), 'speed', 'direction', 'diameter'].join(', ')

/** Throws if a note or a spare column may change what the balls' numbers mean. Otherwise, says what was left unread. */
export function checkPassedOver({ header, rows, notes }: Spreadsheet, columns: readonly Column[]): string[] {
  const checkMention = unitMentionChecker(columns)
  for (const { number, cells } of notes)
    for (const cell of cells) checkMention(cell, () => `Row ${number} has ${quote(cell)}`)

  const has = (wanted: ColumnKey) => columns.some(({ key }) => key === wanted)
  const motion = columns.filter(({ key }) => key === 'vx' || key === 'vy' || key === 'speed')
  const isWhole = has('direction') || (has('vx') && (has('vy') || !has('y')))
  const hasVelocity = ({ cells }: SheetRow) => isWhole && motion.some(({ index }) => cells[index])
  const read = new Set(columns.map(({ index }) => index))
  const unread = new Set<string>()
  header.cells.forEach((heading, index) => {
    if (!read.has(index) && !OF_MOTION.test(heading) && !THIRD_AXIS.test(heading))
      checkMention(heading, () => `Row ${header.number} has ${quote(heading)}`)
  })

  function checkCell(row: SheetRow, column: Place): void {
    const { heading, index } = column
    const cell = row.cells[index]
    const isCount = /^\d+$/.test(cell)
    if (heading === '') {
      // A data frame numbers its rows in a first column with no heading.
      if (index === 0 && isCount) return
      const advice = 'Name that column or empty it. If commas part the cells, write decimals with a point.'
      const place = `Row ${row.number} has ${quote(cell)} in column ${index + 1}`
      throw new ExperimentError(`${place}, which has no heading. ${advice}`)
    }
    if (COUNTING.test(heading) ? isNumber(cell) : NAMING.test(heading) && isCount) return
    if (THIRD_AXIS.test(heading)) {
      if (isZero(cell) || (/^z/i.test(heading) && cell === rows[0].cells[index])) return
      throw cellFault(row, column, 'Carom has two dimensions, so it must be 0.')
    }
    if (OF_MOTION.test(heading)) {
      if (!hasVelocity(row) && !isZero(cell)) throw cellFault(row, column, GIVE_VELOCITY)
    } else if (isQuantity(cell)) {
      // A mistyped "mas" must not run with the default mass.
      const complaint = `has the unknown column ${quote(heading)}. Remove it, or head it with one of ${KNOWN}.`
      throw new ExperimentError(`Row ${header.number} ${complaint}`)
    } else checkMention(cell, () => cellInWords(row, column), UNITS.test(heading))
    unread.add(heading)
  }
  for (const row of rows) {
    row.cells.forEach((cell, index) => {
      if (cell !== '' && !read.has(index)) checkCell(row, { index, heading: header.cells[index] ?? '' })
    })
  }

  const rowInWords = ({ number, cells }: SheetRow) =>
    `row ${number} (${quote(cells.filter(Boolean).join(' '))})`
  const passed = [...notes.map(rowInWords), ...Array.from(unread, (heading) => `column ${quote(heading)}`)]
  return [
    ...(passed.length > 0 ? [`Passed over ${listedFew(passed, String)}.`] : []),
    ...takenAsSI(columns, rows)
  ]
}

/** Beside `x (cm)`, a bare `y` may have been meant in centimetres too. */
function takenAsSI(columns: readonly Column[], rows: readonly SheetRow[]): string[] {
  if (columns.every(({ scale }) => isUnscaled(scale))) return []
  const bare = columns
    .filter(
      ({ key, unit, part, index }) =>
        BALL_COLUMNS[key].unit && !unit && !part && rows.some(({ cells }) => cells[index])
    )
    .map(({ key, heading }) => `${quote(heading)} in ${BALL_COLUMNS[key].unit}`)
  return bare.length > 0 ? [`With no unit given, read ${listed(bare)}.`] : []
}
