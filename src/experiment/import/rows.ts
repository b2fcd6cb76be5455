import Papa from 'papaparse'
import { ExperimentError } from '../fault'
import { MAX_CELL_LENGTH, MAX_TABLE_CELLS, MAX_TABLE_LINES } from '../limits'
import { formatCount } from '../wording'

export interface SheetRow {
  /** As a spreadsheet numbers it: from 1, counting the title, the header and empty rows. */
  readonly number: number
  /** Trimmed, and without the empty ones at the end. */
  readonly cells: readonly string[]
}

/** In characters. The parser holds about this much at a time, and no row may be longer. */
const CHUNK = 1_000_000

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n')

/** Hands over each row that is not empty, in order. Broken quotation marks are let pass above `strictFrom`. */
export function forEachRow(
  text: string,
  { delimiter, strictFrom }: { delimiter: string; strictFrom: number },
  take: (row: SheetRow) => void
): void {
  checkSize(text, delimiter)
  let number = 0
  function chunk({ data, errors }: Papa.ParseResult<string[]>): void {
    const broken = new Set(errors.map(({ row }) => row))
    if (data.length === 0) {
      const advice = 'Look for a quotation mark (") with no partner.'
      throw new ExperimentError('limit', `Row ${number + 1} is over a million characters long. ${advice}`)
    }
    data.forEach((written, index) => {
      if (++number >= strictFrom && broken.has(index))
        throw new ExperimentError('syntax', `Row ${number} has a quotation mark (") with no partner.`)
      const cells = tidy(written, number)
      if (cells.length > 0) take({ number, cells })
    })
  }
  // Papa's types know chunks only for files and streams, but it takes a string in chunks too.
  const config = { delimiter, newline: '\n', chunkSize: CHUNK, chunk } as Papa.ParseConfig
  Papa.parse(withLineFeeds(text), config)
}

function tidy(written: string[], number: number): string[] {
  if (written.some((cell) => cell.length > MAX_CELL_LENGTH)) {
    const most = formatCount(MAX_CELL_LENGTH)
    throw new ExperimentError(
      'limit',
      `Row ${number} has a cell of more than the limit of ${most} characters.`
    )
  }
  const end = written.findLastIndex((cell) => cell.trim() !== '') + 1
  return written.slice(0, end).map((cell) => cell.trim())
}

/** Counting is far quicker than parsing, and takes no memory. */
function checkSize(text: string, delimiter: string): void {
  const lineEnd = /\r\n?|\n/g
  let lines = 0
  while (lines <= MAX_TABLE_LINES && lineEnd.test(text)) lines++
  let cells = lines
  for (let at = 0; cells <= MAX_TABLE_CELLS && (at = text.indexOf(delimiter, at) + 1) > 0;) cells++
  if (lines <= MAX_TABLE_LINES && cells <= MAX_TABLE_CELLS) return
  const [most, things] = lines > MAX_TABLE_LINES ? [MAX_TABLE_LINES, 'lines'] : [MAX_TABLE_CELLS, 'cells']
  throw new ExperimentError(
    'limit',
    `The table has more than the limit of ${formatCount(most)} ${things}, empty ones included.`
  )
}
