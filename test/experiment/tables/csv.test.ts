import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { csvLines, tabbedLines } from '../../../src/experiment/tables/csv'

const STYLES = [
  { write: (rows) => csvLines(rows), delimiter: ',', point: '.' },
  { write: (rows) => csvLines(rows, true), delimiter: ';', point: ',' },
  { write: (rows) => tabbedLines(rows), delimiter: '\t', point: '.' },
  { write: (rows) => tabbedLines(rows, true), delimiter: '\t', point: ',' }
]

const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n,;". 1aé'), maxLength: 8 })
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)

test.each(STYLES)('numbers keep their bits and text stays text, with $delimiter and $point', (style) => {
  fc.assert(
    fc.property(text, number, (name, value) => {
      const options = { delimiter: style.delimiter, record_delimiter: '\n' }
      const [[cell, written, empty], ...others] = parse(style.write([[name, value, undefined]]), options)
      expect([empty, others]).toEqual(['', []])
      expect(cell).not.toMatch(/^[=+\-@\t\r]/)
      expect(cell.replace(/^'/, '')).toBe(name)
      expect(written).not.toContain(style.point === '.' ? ',' : '.')
      expect(Number(written.replace(',', '.'))).toBe(value)
    }),
    { seed: 1, numRuns: 500 }
  )
})

test('a spreadsheet that expects the other separator finds a name in quotes', () => {
  expect(csvLines([['a;=1+1', -1.5]])).toBe('"a;=1+1",-1.5\n')
  expect(csvLines([['a,=1+1', -1.5]], true)).toBe('"a,=1+1";-1,5\n')
})
