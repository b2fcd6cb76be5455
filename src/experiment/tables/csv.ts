import Papa from 'papaparse'

export type Row = readonly (string | number | undefined)[]

/**
 * Text that a spreadsheet would run as a formula. Numbers are passed as numbers, so −1.5 is left alone.
 * The text's own apostrophes count too, so that a reader can always take one off.
 */
const FORMULA = /^'*[=+\-@\t\r]/

/** Text with any separator is quoted, or a spreadsheet that expects another could find a formula inside it. */
const NEEDS_QUOTES = /^'|[,;\t]/

/** 1,125 could be read as over a thousand, but 1,1250 cannot. */
const withComma = (value: number) =>
  String(value)
    .replace('.', ',')
    .replace(/^-?[1-9]\d{0,2},\d{3}$/, '$&0')

function lines(rows: readonly Row[], delimiter: string, decimalComma: boolean): string {
  if (rows.length === 0) return ''
  const write = (cell: Row[number]) => {
    if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell
    // Not as a string, which would be taken for text and quoted.
    return decimalComma && cell !== undefined ? { toString: () => withComma(cell) } : cell
  }
  const quotes = (cell: unknown) => typeof cell === 'string' && NEEDS_QUOTES.test(cell)
  const cells = rows.map((row) => row.map(write))
  return `${Papa.unparse(cells, { delimiter, quotes, newline: '\n' })}\n`
}

/**
 * Whole lines of CSV, with numbers in the shortest form that reads back to the same bits. With a decimal
 * comma, semicolons part the cells.
 */
export const csvLines = (rows: readonly Row[], decimalComma = false): string =>
  lines(rows, decimalComma ? ';' : ',', decimalComma)

/** Cells for a spreadsheet, by way of the clipboard. */
export const tabbedLines = (rows: readonly Row[], decimalComma = false): string =>
  lines(rows, '\t', decimalComma)

/** The byte-order mark. Excel misreads all but ASCII without it. */
export const UNICODE_MARK = '\uFEFF'

/** How a file that may hold these words begins. Some scripts stumble on the mark, so it is there only if needed. */
export const unicodeMarkFor = (words: readonly unknown[]): string =>
  /\P{ASCII}/u.test(words.join()) ? UNICODE_MARK : ''

export const xy = (name: string, unit: string): string[] => [`${name} x (${unit})`, `${name} y (${unit})`]
