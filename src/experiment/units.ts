// The one table of units, for typed fields and for imported tables.

import { powerOfTen } from './roundNumbers'

/** A number is multiplied by 10^`power` × `times` ÷ `over`. The power is applied in decimal, so 560 cm is just 5.6 m. */
export interface Scale {
  readonly power: number
  readonly times: number
  readonly over: number
}

export const UNSCALED: Scale = { power: 0, times: 1, over: 1 }

export const isUnscaled = ({ power, times, over }: Scale): boolean => power === 0 && times === over

export const factorOf = ({ power, times, over }: Scale): number => (powerOfTen(power) * times) / over

/** An angle counts as a dimension, so that rad/s is not taken for Hz. A pixel has no size until a scale is given. */
const BASES = ['kg', 'm', 's', 'K', '°', 'px'] as const

interface Unit extends Scale {
  /** The exponent of each base. */
  readonly of: Partial<Record<(typeof BASES)[number], number>>
}

interface Definition extends Partial<Scale>, Pick<Unit, 'of'> {
  /** Each of these lists is parted by spaces. A word may also end in s. */
  readonly symbols: string
  readonly words?: string
  readonly takesPrefix?: boolean
}

const [LENGTH, MASS, TIME, ANGLE] = [{ m: 1 }, { kg: 1 }, { s: 1 }, { '°': 1 }]
const [SPEED, ENERGY] = [
  { m: 1, s: -1 },
  { kg: 1, m: 2, s: -2 }
]

// Tables in Cyrillic have their own letters for the commonest.
const DEFINITIONS: readonly Definition[] = [
  { symbols: 'm м', words: 'metre meter metern mètre metro', of: LENGTH, takesPrefix: true },
  { symbols: 'g г', words: 'gram gramm gramme gramo', of: MASS, power: -3, takesPrefix: true },
  { symbols: 's с', words: 'second sec', of: TIME, takesPrefix: true },
  { symbols: 'J', words: 'joule', of: ENERGY, takesPrefix: true },
  { symbols: 'N', words: 'newton', of: { kg: 1, m: 1, s: -2 }, takesPrefix: true },
  { symbols: 'Hz', words: 'hertz', of: { s: -1 }, takesPrefix: true },
  { symbols: 'zJ', of: ENERGY, power: -21 },
  { symbols: 'THz', of: { s: -1 }, power: 12 },
  { symbols: 'K', words: 'kelvin', of: { K: 1 } },
  { symbols: '° deg', words: 'degree degré grad', of: ANGLE },
  { symbols: 'rad', words: 'radian', of: ANGLE, times: 180, over: Math.PI },
  { symbols: 'rpm', of: { '°': 1, s: -1 }, times: 6 },
  { symbols: '%', words: 'percent', of: {}, power: -2 },
  { symbols: 'px', words: 'pixel', of: { px: 1 } },
  { symbols: 'min', words: 'minute', of: TIME, times: 60 },
  { symbols: 'h hr', words: 'hour', of: TIME, times: 3600 },
  { symbols: 'kg', words: 'kilo', of: MASS },
  { symbols: 't', words: 'tonne', of: MASS, power: 3 },
  { symbols: 'u amu', words: 'dalton', of: MASS, power: -27, times: 1.66053906892 },
  { symbols: 'Å', words: 'angstrom ångström', of: LENGTH, power: -10 },
  { symbols: 'in', words: 'inch inches', of: LENGTH, times: 254, over: 1e4 },
  { symbols: 'ft', words: 'foot feet', of: LENGTH, times: 3048, over: 1e4 },
  { symbols: 'yd', words: 'yard', of: LENGTH, times: 9144, over: 1e4 },
  { symbols: 'mi', words: 'mile', of: LENGTH, times: 1609344, over: 1e3 },
  { symbols: 'lb lbs', words: 'pound', of: MASS, times: 45359237, over: 1e8 },
  { symbols: 'oz', words: 'ounce', of: MASS, times: 45359237, over: 16e8 },
  { symbols: 'mps', of: SPEED },
  { symbols: 'kph kmh kmph', of: SPEED, power: 3, over: 3600 },
  { symbols: 'mph', of: SPEED, times: 44704, over: 1e5 }
]

// The micro sign is the Greek mu, as it is after normalising.
const PREFIXES: readonly (readonly [symbols: string, words: string, power: number])[] = [
  ['p', 'pico', -12],
  ['n', 'nano', -9],
  ['μ u', 'micro', -6],
  ['m м', 'milli mili milí', -3],
  ['c с', 'centi centí zenti', -2],
  ['d', 'deci', -1],
  ['k к', 'kilo kiló', 3],
  ['M', 'mega', 6]
]

const SYMBOLS = new Map<string, Unit>()
const WORDS = new Map<string, Unit>()
/** For `Kg` and `CM`. Where two symbols differ only in case, the first in the table holds. */
const IN_ANY_CASE = new Map<string, Unit>()

for (const { symbols, words, takesPrefix, ...size } of DEFINITIONS) {
  const prefixed = (prefixes: string, names?: string) =>
    prefixes.split(' ').flatMap((prefix) => names?.split(' ').map((name) => prefix + name) ?? [])
  for (const [symbolPrefixes, wordPrefixes, power] of [
    ['', '', 0] as const,
    ...(takesPrefix ? PREFIXES : [])
  ]) {
    const unit = { ...UNSCALED, ...size, power: (size.power ?? 0) + power }
    for (const word of prefixed(wordPrefixes, words)) WORDS.set(word, unit).set(`${word}s`, unit)
    for (const symbol of prefixed(symbolPrefixes, symbols)) {
      SYMBOLS.set(symbol, unit)
      if (!IN_ANY_CASE.has(symbol.toLowerCase())) IN_ANY_CASE.set(symbol.toLowerCase(), unit)
    }
  }
}

const ONE: Unit = { ...UNSCALED, of: {} }

/** The first unit times a whole power of the second. */
function product(first: Unit, second: Unit, exponent = 1): Unit {
  let { times, over } = first
  for (let count = 0; count < Math.abs(exponent); count++) {
    times *= exponent > 0 ? second.times : second.over
    over *= exponent > 0 ? second.over : second.times
  }
  const of = BASES.map((base) => [base, (first.of[base] ?? 0) + exponent * (second.of[base] ?? 0)])
  return { power: first.power + exponent * second.power, times, over, of: Object.fromEntries(of) }
}

/** All that a run of letters can mean, likeliest first: `ms-1` is per millisecond, or metres a second. */
function meanings(letters: string, exponent: number, side: 1 | -1): Unit[] {
  const word = WORDS.get(letters.toLowerCase())
  const find = (symbol: string) => SYMBOLS.get(symbol) ?? IN_ANY_CASE.get(symbol.toLowerCase())
  const wholes = [word, SYMBOLS.get(letters), IN_ANY_CASE.get(letters.toLowerCase())]
  const found = wholes.flatMap((unit) => (unit ? [product(ONE, unit, side * exponent)] : []))
  for (let cut = 1; cut < letters.length && letters.length <= 'kgcms'.length; cut++) {
    const first = find(letters.slice(0, cut))
    if (first)
      found.push(...meanings(letters.slice(cut), exponent, side).map((rest) => product(rest, first, side)))
  }
  return found
}

/** A unit has no more characters or terms than these, and the readings of many terms multiply. */
const [LONGEST, MOST_TERMS] = [40, 4]

/** Every reading of `kg·m/s`, `m s⁻²`, `m/s^2` or `miles per hour`. All that follows a stroke divides. */
export function readings(text: string): Unit[] {
  if (text.length > LONGEST) return []
  const terms = text
    .replace(/[º˚]/g, '°')
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/ per |[/∕⁄]/gi, ' / ')
    .replace(/\^\((-?\d)\)/g, '$1')
    .split(/[\s·⋅*.]+/)
    .filter((term, at) => term !== '' && !(term === '1' && at === 0))
  if (terms.filter((term) => term !== '/').length > MOST_TERMS || terms.at(-1) === '/') return []
  let [units, side] = [[ONE], 1 as 1 | -1]
  for (const term of terms) {
    if (term === '/') side = -1
    else {
      const [, letters = '', exponent = 1] = /^([\p{L}°%]+)(?:\^?(-?[1-3]))?$/u.exec(term) ?? []
      const factors = meanings(letters, Number(exponent), side)
      units = units.flatMap((unit) => factors.map((factor) => product(unit, factor)))
    }
  }
  return units
}

/** How to take a number written in one unit to another, if they measure the same thing. With no unit, it stays. */
export function conversion(written: string, wanted: string): Scale | undefined {
  if (written === '' || written === wanted) return UNSCALED
  const [to] = readings(wanted)
  const ratio = (to ? readings(written) : [])
    .map((from) => product(from, to, -1))
    .find(({ of }) => BASES.every((base) => of[base] === 0))
  if (!ratio) return
  const { power, times, over } = ratio
  return times === over ? { ...UNSCALED, power } : { power, times, over }
}

export const isUnit = (text: string): boolean => /[\p{L}°%]/u.test(text) && readings(text).length > 0

/** Whether it is spelt out, or is a symbol in its proper case: `Inches` and `cm`, but not `CM`. */
export const isUnitName = (word: string): boolean => SYMBOLS.has(word) || WORDS.has(word.toLowerCase())
