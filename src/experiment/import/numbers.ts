import { isUnit } from '../units'

export type DecimalMark = '.' | ','

const tidy = (cell: string) => cell.replace(/[−–]/g, '-').replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '')

const FORMS: Record<DecimalMark, RegExp> = {
  '.': /^([+-]?(?:\d+(?:\.\d*)?|\.\d+|[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?))(?:e([+-]?\d+))?$/i,
  ',': /^([+-]?(?:\d+(?:,\d*)?|,\d+|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d*)?))(?:e([+-]?\d+))?$/i
}

/** Most cells are like this, and a long table is read in half the time if they are spared the rest. */
const PLAIN = /^-?\d+(\.\d+)?$/
const LIKE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/

/** The number in a cell, times 10^`power`, if it is one when written with this decimal mark. */
export function readNumber(cell: string, mark: DecimalMark, power = 0): number | undefined {
  if (mark === '.' && PLAIN.test(cell)) return Number(power ? `${cell}e${power}` : cell)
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
  if (PLAIN.test(cell)) return LIKE_THOUSANDS.test(cell) ? 'either' : '.'
  const [withPoint, withComma] = [FORMS['.'], FORMS[',']].map((form) => form.test(tidy(cell)))
  return withPoint && withComma ? 'either' : withPoint ? '.' : withComma ? ',' : undefined
}

/** `2 kg` and `80%` give their number and what follows it. */
export function splitSuffix(cell: string): [number: string, suffix: string] {
  const [, number, suffix] = /^([+\-−–]?[\d.,]+(?:e[+\-−]?\d+)?)\s?(\D.{0,20})$/i.exec(cell) ?? []
  return number && !isNumber(cell) ? [number, suffix] : [cell, '']
}

/** The two parts of `(2, 0)`, `[2 0]` or `0,5; 1`. A third is let pass if it is 0. */
export function splitPair(cell: string): [string, string] | undefined {
  const inner = /^[([<⟨](.*)[)\]>⟩]$/.exec(cell)?.[1].trim()
  // With no brackets, `2,5` and `2 500` are single numbers.
  const separators = [/[;|]/, /,\s/, ...(inner ? [/\s+/, /,/] : [])]
  const separator = separators.find((each) => each.test(inner ?? cell))
  if (!separator) return
  const [x, y, z = '0', ...more] = (inner ?? cell).split(separator).map((part) => part.trim())
  return isNumber(x) && isNumber(y) && isZero(z) && more.length === 0 ? [x, y] : undefined
}

export const isZero = (cell: string): boolean => (readNumber(cell, '.') ?? readNumber(cell, ',')) === 0

/** A number or a pair, alone or with a unit, as in `2 kg` and `80%`. */
export function isQuantity(cell: string): boolean {
  if (!/\d/.test(cell)) return false
  const [number, suffix] = splitSuffix(cell)
  return (isNumber(number) && (suffix === '' || isUnit(suffix))) || splitPair(cell) !== undefined
}
