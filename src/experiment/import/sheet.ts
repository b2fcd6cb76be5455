import Papa from 'papaparse'
import { ExperimentError } from '../fault'
import { MAX_BALLS } from '../limits'
import { checkTitles, fieldOf, readHeader, type Column, type SheetRow } from './columns'
import { isNumber } from './numbers'

export interface Sheet {
  readonly delimiter: string
  readonly header: SheetRow
  readonly columns: readonly Column[]
  /** Those under the header that are not empty. */
  readonly rows: readonly SheetRow[]
}

const DELIMITERS = [',', ';', '\t', '|']
/** In characters. The header is looked for no further down. */
const HEAD = 100_000

const tidy = (cells: string[]) => cells.map((cell) => cell.trim())
const knownIn = (cells: string[]) => new Set(tidy(cells).map(fieldOf).filter(Boolean)).size

/** Splits a table into cells. Its header is the first row that names the most columns, with any separator. */
export function readSheet(raw: string): Sheet {
  const text = raw.replace(/\r\n?/g, '\n')
  let best = { delimiter: ',', row: 0, known: 0 }
  for (const delimiter of DELIMITERS) {
    Papa.parse<string[]>(text.slice(0, HEAD), { delimiter }).data.forEach((cells, index) => {
      const known = knownIn(cells)
      if (known > best.known) best = { delimiter, row: index + 1, known }
    })
  }
  if (best.known < 2) {
    const wanted = 'a row that names its columns, such as: name, x, y, vx, vy, radius, mass'
    throw new ExperimentError('format', `The table has no header. It needs ${wanted}.`)
  }

  const { delimiter } = best
  const titles: SheetRow[] = []
  const rows: SheetRow[] = []
  let number = 0
  Papa.parse<string[]>(text, {
    delimiter,
    // Fast mode would split the whole text before the limit on balls could end the reading.
    fastMode: false,
    step({ data, errors }) {
      if (++number < best.row) return void titles.push({ number, cells: tidy(data) })
      if (errors.length > 0)
        throw new ExperimentError('syntax', `Row ${number} has a quotation mark (") with no partner.`)
      const cells = tidy(data)
      if (cells.some((cell) => cell !== '')) rows.push({ number, cells })
      // The header, the units and the totals are no balls.
      if (rows.length > MAX_BALLS + 3) throw tooMany()
    }
  })
  const header = rows.shift()!
  const isUnits = ({ cells }: SheetRow) =>
    !cells.some(isNumber) && cells.filter((cell) => cell !== '').length > 1
  const units = rows.length > 0 && isUnits(rows[0]) ? rows.shift() : undefined
  if (rows.length === 0)
    throw new ExperimentError('value', `There are no balls under the header in row ${best.row}.`)
  const columns = readHeader(header, units, rows)
  checkTitles(titles, columns)
  return { delimiter, header, columns, rows }
}

export const tooMany = () =>
  new ExperimentError('limit', `There are more balls than the limit of ${MAX_BALLS.toLocaleString('en')}.`)
