import Papa from 'papaparse'

export type Row = readonly (string | number | undefined)[]

/** Text that a spreadsheet would run as a formula. Numbers are passed as numbers, so −1.5 is left alone. */
const FORMULA = /^[=+\-@\t\r]/

/** Whole lines of CSV, with numbers in the shortest form that reads back to the same bits. */
export const csvLines = (rows: Row[], delimiter = ','): string =>
  rows.length === 0 ? '' : `${Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA, newline: '\n' })}\n`

/** Cells for a spreadsheet, by way of the clipboard. */
export const tabbedLines = (rows: Row[]): string => csvLines(rows, '\t')

export const xy = (name: string, unit: string): string[] => [`${name} x (${unit})`, `${name} y (${unit})`]
