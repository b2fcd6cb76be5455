import Papa from 'papaparse'
import { ExperimentError, quote } from '../fault'
import { MAX_CELL_LENGTH, MAX_TABLE_CELLS, MAX_TABLE_LINES } from '../limits'
import { formatCount } from '../wording'

export interface SheetRow {
  /** As a spreadsheet numbers it: from 1, counting the title, the header and empty rows. */
  readonly number: number
  /** Trimmed, and without the empty ones at the end. */
  readonly cells: readonly string[]
}

/** Where a column stands in the table. */
export interface Place {
  readonly index: number
  /** As it stands in the header. */
  readonly heading: string
}

/** `Row 3, column "vx" is "fast"`. */
export const cellInWords = ({ number, cells }: SheetRow, { heading, index }: Place): string =>
  `Row ${number}, column ${heading ? quote(heading) : index + 1} is ${cells[index] ? quote(cells[index]) : 'empty'}`

export const cellFault = (row: SheetRow, column: Place, rule: string): ExperimentError =>
  new ExperimentError(`${cellInWords(row, column)}. ${rule}`)

/** In characters. The parser holds about this much at a time, and no row may be longer. */
const CHUNK = 1_000_000

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n')

/** As a separator it stands for any run of white space. */
export const SPACE = ' '

/** Spaces part nothing inside quotation marks or brackets, as in `"Cue ball"` and `(2, 0)`. */
const wordsOf = (line: string): string[] =>
  Array.from(line.matchAll(/"([^"]*)"|(?:[([][^()[\]]*[)\]]|\S)+/g), ([word, quoted]) => quoted ?? word)

/** The cells of each line of a short text. */
export const splitLines = (text: string, delimiter: string): string[][] =>
  delimiter === SPACE
    ? text.split('\n').map(wordsOf)
    : Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data

/** Hands over each row that is not empty, in order. Broken quotation marks are let pass above `strictFrom`. */
export function forEachRow(
  text: string,
  { delimiter, strictFrom }: { delimiter: string; strictFrom: number },
  take: (row: SheetRow) => void
): void {
  checkSize(text, delimiter)
  let number = 0
  function hand(written: string[]): void {
    const cells = tidy(written, number)
    if (cells.length > 0) take({ number, cells })
  }
  if (delimiter === SPACE) {
    for (const line of withLineFeeds(text).split('\n')) {
      number++
      if (line.length > CHUNK) throw tooLong(number)
      hand(wordsOf(line))
    }
    return
  }
  function chunk({ data, errors }: Papa.ParseResult<string[]>): void {
    const broken = new Set(errors.map(({ row }) => row))
    if (data.length === 0) throw tooLong(number + 1, ' Look for a quotation mark (") with no partner.')
    data.forEach((written, index) => {
      if (++number >= strictFrom && broken.has(index))
        throw new ExperimentError(`Row ${number} has a quotation mark (") with no partner.`)
      hand(written)
    })
  }
  // Papa's types know chunks only for files and streams, but it takes a string in chunks too.
  const config = { delimiter, newline: '\n', chunkSize: CHUNK, chunk } as Papa.ParseConfig
  Papa.parse(withLineFeeds(text), config)
}

const tooLong = (number: number, advice = '') =>
  new ExperimentError(`Row ${number} is over a million characters long.${advice}`)

function tidy(written: string[], number: number): string[] {
  if (written.some((cell) => cell.length > MAX_CELL_LENGTH)) {
    const most = formatCount(MAX_CELL_LENGTH)
    throw new ExperimentError(`Row ${number} has a cell of more than the limit of ${most} characters.`)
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
  const separator = new RegExp(delimiter === SPACE ? /[ \t]+/ : `[${delimiter}]`, 'g')
  while (cells <= MAX_TABLE_CELLS && separator.test(text)) cells++
  if (lines <= MAX_TABLE_LINES && cells <= MAX_TABLE_CELLS) return
  const [most, things] = lines > MAX_TABLE_LINES ? [MAX_TABLE_LINES, 'lines'] : [MAX_TABLE_CELLS, 'cells']
  throw new ExperimentError(
    `The table has more than the limit of ${formatCount(most)} ${things}, empty ones included.`
  )
}
