import Papa from 'papaparse'
import { ExperimentError } from '../fault'
import { MAX_BALLS, TOO_MANY_BALLS } from '../limits'
import { fieldOf, readHeader, type Column } from './columns'
import { isNumber } from './numbers'
import { forEachRow, withLineFeeds, type SheetRow } from './rows'
import { checkTitles } from './titles'

export interface Spreadsheet {
  readonly delimiter: string
  readonly header: SheetRow
  readonly columns: readonly Column[]
  /** Those under the header that are not empty. */
  readonly rows: readonly SheetRow[]
}

const DELIMITERS = [',', ';', '\t', '|']
/** In characters. The header is looked for no further down. */
const HEAD = 100_000
/** Rows that are no balls: the header, the units, and a few of totals and footnotes. */
const SPARE_ROWS = 10

/** Splits a table into its header, its columns and its rows. */
export function readSpreadsheet(text: string): Spreadsheet {
  const { delimiter, number } = findHeader(withLineFeeds(text.slice(0, HEAD)))
  const titles: SheetRow[] = []
  const rows: SheetRow[] = []
  forEachRow(text, { delimiter, strictFrom: number }, (row) => {
    if (row.number < number) titles.push(row)
    else if (rows.push(row) > MAX_BALLS + SPARE_ROWS) throw new ExperimentError('limit', TOO_MANY_BALLS)
  })
  const header = rows.shift()!
  const units = rows.length > 0 && holdsUnits(rows[0]) ? rows.shift() : undefined
  const footnotes = rows.splice(rows.findLastIndex((row) => !isFootnote(row)) + 1)
  if (rows.length === 0)
    throw new ExperimentError('value', `There are no balls under the header in row ${number}.`)
  const columns = readHeader(header, units, rows)
  checkTitles([...titles, ...footnotes], columns)
  return { delimiter, header, columns, rows }
}

/** The first row that names the most columns, with any separator. */
function findHeader(head: string): { delimiter: string; number: number } {
  let best = { delimiter: ',', number: 0, known: 0 }
  for (const delimiter of DELIMITERS) {
    Papa.parse<string[]>(head, { delimiter, newline: '\n' }).data.forEach((cells, index) => {
      const known = new Set(cells.map((cell) => fieldOf(cell.trim())).filter(Boolean)).size
      if (known > best.known) best = { delimiter, number: index + 1, known }
    })
  }
  if (best.known >= 2) return best
  const wanted = 'a row that names its columns, such as: name, x, y, vx, vy, radius, mass'
  throw new ExperimentError('format', `The table has no header. It needs ${wanted}.`)
}

/** With a digit in it, it could be a ball whose cells were parted in another way. */
const isFootnote = ({ cells }: SheetRow) => cells.length === 1 && !/\d/.test(cells[0])

const holdsUnits = ({ cells }: SheetRow) =>
  !cells.some(isNumber) && cells.filter((cell) => cell !== '').length > 1
