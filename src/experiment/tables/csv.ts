import Papa from 'papaparse'

export type Row = readonly (string | number | undefined)[]

/** Text that a spreadsheet would run as a formula. Numbers are passed as numbers, so −1.5 is left alone. */
const FORMULA = /^[=+\-@\t\r]/

/** Whole lines of CSV, with numbers in the shortest form that reads back to the same bits. */
export const csvLines = (rows: Row[]): string =>
  rows.length === 0 ? '' : `${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n' })}\n`

export const xy = (name: string, unit: string): string[] => [`${name} x (${unit})`, `${name} y (${unit})`]
