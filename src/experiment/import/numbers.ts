export type DecimalMark = '.' | ','

const tidy = (cell: string) => cell.replace(/[−–]/g, '-').replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '')

const FORMS: Record<DecimalMark, RegExp> = {
  '.': /^([+-]?(?:\d+(?:\.\d*)?|\.\d+|[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?))(?:e([+-]?\d+))?$/i,
  ',': /^([+-]?(?:\d+(?:,\d*)?|,\d+|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d*)?))(?:e([+-]?\d+))?$/i
}

/** The number in a cell, times 10^`power`, if it is one when written with this decimal mark. */
export function readNumber(cell: string, mark: DecimalMark, power = 0): number | undefined {
  const [, digits, exponent = 0] = FORMS[mark].exec(tidy(cell)) ?? []
  if (digits === undefined) return
  const plain = mark === '.' ? digits.replaceAll(',', '') : digits.replaceAll('.', '').replace(',', '.')
  const value = Number(`${plain}e${Number(exponent) + power}`)
  return Number.isNaN(value) ? undefined : value
}

export const isNumber = (cell: string): boolean => FORMS['.'].test(tidy(cell)) || FORMS[','].test(tidy(cell))

/** What a cell tells of the table's decimal mark. `1,250` could be read either way, and `12` is the same in both. */
export function markOf(cell: string): DecimalMark | 'either' | undefined {
  if (!/[.,]/.test(cell)) return
  const [withPoint, withComma] = [FORMS['.'], FORMS[',']].map((form) => form.test(tidy(cell)))
  return withPoint && withComma ? 'either' : withPoint ? '.' : withComma ? ',' : undefined
}
