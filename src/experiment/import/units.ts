import { isNumber } from './numbers'

/** A unit is 10^`power` × `factor` in SI. The power is applied in decimal, so 560 cm is just 5.6 m. */
export interface Unit {
  readonly power: number
  readonly factor: number
}

const decimal = (powers: Record<string, number>) =>
  Object.entries(powers).map(([name, power]): [string, Unit] => [name, { power, factor: 1 }])

// The micro sign is the Greek mu, as it is after normalising.
const LENGTHS = decimal({ m: 0, cm: -2, mm: -3, km: 3, dm: -1, μm: -6, um: -6, nm: -9, pm: -12 })
const SPEEDS = new Map([
  ...LENGTHS.map(([name, unit]): [string, Unit] => [`${name}/s`, unit]),
  ['km/h', { power: 0, factor: 1 / 3.6 }]
])
/** Those that each column can have. */
export const UNITS: Partial<Record<string, Map<string, Unit>>> = {
  x: new Map(LENGTHS),
  y: new Map(LENGTHS),
  radius: new Map(LENGTHS),
  vx: SPEEDS,
  vy: SPEEDS,
  mass: new Map(decimal({ kg: 0, g: -3, mg: -6, t: 3 }))
}

const PREFIXES: Record<string, string> = {
  kilo: 'k',
  deci: 'd',
  centi: 'c',
  milli: 'm',
  micro: 'u',
  nano: 'n',
  pico: 'p'
}
export const UNIT_WORD = new RegExp(
  `\\b(${Object.keys(PREFIXES).join('|')})?(?:(m)et(?:re|er)|(g)ram(?:me)?)s?\\b`,
  'gi'
)

/** `Centimetres` is `cm`. */
export const symbolOf = (word: string) =>
  word.replace(
    UNIT_WORD,
    (_, prefix = '', metre, gram) => (PREFIXES[prefix.toLowerCase()] ?? '') + (metre ?? gram).toLowerCase()
  )

/** `m s⁻¹` is `m/s`, and `CM` is `cm`; but `Mm` and `Mg` are mega, and must not pass for milli. */
export const spelt = (unit: string) =>
  (/^M[mg]/.test(unit) ? unit : symbolOf(unit).toLowerCase())
    .replace(/[\s·*]*s\^?[-−]1$/, '/s')
    .replace(/\s/g, '')

/** A number, alone or with a unit, as in `2 kg` and `80%`. */
export function isQuantity(cell: string): boolean {
  if (!/\d/.test(cell)) return false
  const [, number, unit] = /^(.*\d)\s?(\D+\d?)$/.exec(cell.slice(0, 100).normalize('NFKC')) ?? []
  const hasUnit =
    unit && (/^[%°]$/.test(unit) || Object.values(UNITS).some((units) => units?.has(spelt(unit))))
  return isNumber(hasUnit ? number : cell)
}
