import { ExperimentError } from '../fault'
import { MAX_BALLS, TOO_MANY_BALLS } from '../limits'
import { readHeading } from './headings'
import { isQuantity } from './numbers'
import { forEachRow, SPACE, splitLines, withLineFeeds, type SheetRow } from './rows'

/** A table's rows, sorted by the part that they play. Empty ones are left out. */
export interface Spreadsheet {
  readonly delimiter: string
  readonly header: SheetRow
  /** A row under the header that holds the units. */
  readonly units?: SheetRow
  readonly rows: readonly SheetRow[]
  /** Titles, comments and footnotes. */
  readonly notes: readonly SheetRow[]
}

/** What a table lists, one to a row. */
export interface Contents {
  readonly things: string
  /** Of a header. */
  readonly example: string
  readonly most: number
  readonly tooMany: string
  /** How many of a row's cells could be its headings. */
  countKnown(cells: readonly string[]): number
}

const BALLS: Contents = {
  things: 'balls',
  example: 'name, x, y, vx, vy, radius, mass',
  most: MAX_BALLS,
  tooMany: TOO_MANY_BALLS,
  countKnown: (cells) => new Set(cells.flatMap((cell) => readHeading(cell.trim())?.meaning ?? [])).size
}

/** In characters. The header is looked for no further down. */
const HEAD = 100_000
/** Rows that are no balls: the header, the units, and a few of totals and footnotes. */
const SPARE_ROWS = 10

/** As scripts write a header, and other lines that are no data. A colour begins in the same way. */
const COMMENT = /^(#(?![\da-f]{6}$)|%|\/\/)\s*/i

export function readSpreadsheet(text: string, contents = BALLS): Spreadsheet {
  const found = findHeader(text, contents)
  if (!found) {
    const wanted = `a row that names its columns, such as: ${contents.example}`
    throw new ExperimentError(`The table has no header. It needs ${wanted}.`)
  }
  const { delimiter, number } = found
  const notes: SheetRow[] = []
  const rows: SheetRow[] = []
  const whole = (row: SheetRow) => (delimiter === SPACE ? { ...row, cells: [row.cells.join(SPACE)] } : row)
  const isComment = (row: SheetRow) =>
    COMMENT.test(row.cells[0]) && (isCommented(rows[0]) || isWords(whole(row)))
  forEachRow(text, { delimiter, strictFrom: number }, (row) => {
    if (row.number < number || (row.number > number && isComment(row))) notes.push(whole(row))
    else rows.push(row)
    if (rows.length > contents.most + SPARE_ROWS) throw new ExperimentError(contents.tooMany)
  })

  const top = rows.shift()!
  const units = rows.length > 0 && holdsUnits(rows[0]) ? rows.shift() : undefined
  const footnotes = rows.splice(rows.findLastIndex((row) => !isWords(whole(row))) + 1)
  if (rows.length === 0)
    throw new ExperimentError(`There are no ${contents.things} under the header in row ${number}.`)
  const header = { number, cells: delimiter === SPACE ? spacedHeadings(top, rows) : uncommented(top) }
  return { delimiter, header, units, rows, notes: notes.concat(footnotes.map(whole)) }
}

/** The first row that names the most columns. Any title has spaces, so they are the last separator to be tried. */
export function findHeader(
  text: string,
  { countKnown } = BALLS
): { delimiter: string; number: number } | undefined {
  const head = withLineFeeds(text.slice(0, HEAD))
  let best = { delimiter: '', number: 0, known: 1 }
  for (const delimiter of [',', ';', '\t', '|', SPACE]) {
    if (delimiter === SPACE && best.delimiter) break
    const lines = splitLines(head, delimiter)
    lines.forEach((cells, index) => {
      const known = countKnown(uncommented({ cells }))
      if (known > best.known) best = { delimiter, number: index + 1, known }
    })
  }
  return best.delimiter ? best : undefined
}

/** A `#` with a cell to itself heads the rows' numbers. */
const isCommented = ({ cells }: Pick<SheetRow, 'cells'>) => COMMENT.test(cells[0] ?? '') && cells[0] !== '#'

const uncommented = (row: Pick<SheetRow, 'cells'>) =>
  isCommented(row) ? row.cells.with(0, row.cells[0].replace(COMMENT, '')) : row.cells

/** Among spaces a unit is a word of its own, and an empty cell cannot be seen; so every row must be full. */
function spacedHeadings(header: SheetRow, rows: readonly SheetRow[]): string[] {
  const headings: string[] = []
  for (const word of uncommented(header)) {
    if (/^[([]/.test(word) && headings.length > 0) headings.push(`${headings.pop()} ${word}`)
    else if (word !== '') headings.push(word)
  }
  if (headings[0] === '#' && headings.length > rows[0].cells.length) headings.shift()
  const odd = rows.find(({ cells }) => cells.length !== headings.length)
  if (!odd) return headings
  throw new ExperimentError(
    `Row ${odd.number} has ${odd.cells.length} cells, and the header ${headings.length}. ` +
      'Where spaces part the cells, none can be empty, and one with a space in it needs quotation marks.'
  )
}

/** A cell with more numbers than words could be a ball whose cells were parted in another way. */
function isWords({ cells }: SheetRow): boolean {
  const count = (pattern: RegExp, cell: string) => cell.match(pattern)?.length ?? 0
  const [cell = '', ...more] = cells.filter((each) => /\d/.test(each))
  return more.length === 0 && count(/\d[\d.:/-]*/g, cell) <= count(/\p{L}{2,}/gu, cell)
}

function holdsUnits({ cells }: SheetRow): boolean {
  const filled = cells.filter((cell) => cell !== '')
  // A word alone in the first column is more likely a ball's name.
  return !filled.some(isQuantity) && (filled.length > 1 || cells[0] === '')
}
