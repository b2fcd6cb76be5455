// The units of formulas. They are worked in SI, with angles in radians.
import { KT } from '../shownUnits'
import { factorOf, readings } from '../units'
import { raised } from '../wording'

const BASES = ['kg', 'm', 'px', 'K', 'rad', 's'] as const
const [MASS, LENGTH, ANGLE] = (['kg', 'm', 'rad'] as const).map((base) => BASES.indexOf(base))

/** The exponent of each base. */
export type Dimension = readonly number[]

export const PURE: Dimension = BASES.map(() => 0)
export const AN_ANGLE: Dimension = PURE.with(ANGLE, 1)
export const RADIANS_A_DEGREE = Math.PI / 180

/** A unit, and how much one of it is. */
export interface Measure {
  readonly dimension: Dimension
  readonly size: number
}

export function measureOf(unit: string): Measure | undefined {
  if (unit === '') return { dimension: PURE, size: 1 }
  const [reading] = readings(unit === KT ? 'J' : unit)
  if (!reading) return inBases(unit)
  const dimension = BASES.map((base) => reading.of[base === 'rad' ? '°' : base] ?? 0)
  let size = factorOf(reading)
  for (let count = 0; count < Math.abs(dimension[ANGLE]); count++)
    size *= dimension[ANGLE] > 0 ? RADIANS_A_DEGREE : 1 / RADIANS_A_DEGREE
  return { dimension, size: Math.abs(size - 1) < 1e-15 ? 1 : size }
}

/** A unit that only `unitOf` would write, such as `kg^0.5/(m·s⁴)`. */
function inBases(unit: string): Measure | undefined {
  const dimension = [...PURE]
  for (const [side, text] of unit
    .normalize('NFKC')
    .replace(/^1(?=\/)|[()]/g, '')
    .split('/')
    .entries()) {
    for (const term of text ? text.split('·') : []) {
      const [, base, exponent = 1] = /^([a-zK]+)\^?(\d+(?:\.\d+)?)?$/.exec(term) ?? []
      const at = BASES.indexOf(base as never)
      if (at < 0) return undefined
      dimension[at] += side > 0 ? -exponent : +exponent
    }
  }
  return dimension.some(Boolean) ? { dimension, size: 1 } : undefined
}

/** So that three thirds are 1. */
const tidy = (exponent: number) =>
  Math.abs(exponent - Math.round(exponent)) < 1e-4 ? Math.round(exponent) + 0 : Number(exponent.toFixed(6))

/** The first times a power of the second. Beside a length or a mass a radian is only a number: ωr is a speed. */
export function combined(first: Dimension, second: Dimension, power = 1): Dimension {
  const product = first.map((exponent, at) => tidy(exponent + power * second[at]))
  return product[MASS] || product[LENGTH] ? product.with(ANGLE, 0) : product
}

export const isSame = (a: Dimension, b: Dimension): boolean => a.every((exponent, at) => exponent === b[at])

/** Whether it can stand for the other. A ratio can be an angle, as v / r is a spin. */
export const suits = (found: Dimension, wanted: Dimension): boolean =>
  isSame(found, wanted) || isSame(found, wanted.with(ANGLE, 0))

/** `m²`, `s⁻¹`, `m^0.5`. */
function toThe(unit: string, exponent: number): string {
  if (exponent === 1) return unit
  if (!Number.isInteger(exponent)) return `${unit}^${Number(exponent.toFixed(6))}`
  return unit + raised(String(exponent))
}

function written(powers: readonly (readonly [unit: string, exponent: number])[]): string {
  const side = (sign: number) =>
    powers.flatMap(([unit, exponent]) => (unit && sign * exponent > 0 ? toThe(unit, sign * exponent) : []))
  const [above, below] = [side(1), side(-1)]
  if (below.length === 0) return above.join('·')
  return `${above.join('·') || 1}/${below.length > 1 ? `(${below.join('·')})` : below[0]}`
}

const NAMED = ['°', 'J', 'N', 'N/m', 'J/s', '1/J', '1/N', 'J/K']

/** The unit in which a result of this dimension is shown. */
export const unitOf = (dimension: Dimension): string =>
  NAMED.find((unit) => isSame(measureOf(unit)!.dimension, dimension)) ??
  written(BASES.map((base, at) => [base, dimension[at]]))

export const enclosed = (unit: string): string => (/[/·\s²³^]/.test(unit) ? `(${unit})` : unit)

/** One unit times a power of another: a slope's, or an area's. Units that are not SI's own stay as they are. */
export function compoundUnit(first: string, second: string, power: number): string {
  if (power === 0 || second === '') return first
  if (first === second && power === -1) return ''
  const asGiven = written([
    [enclosed(first), 1],
    [enclosed(second), power]
  ])
  const [a, b] = [first, second].map(measureOf)
  if (a?.size !== 1 || b?.size !== 1) return asGiven
  const dimension = a.dimension.map((exponent, at) => exponent + power * b.dimension[at])
  const inSi = isSame(dimension, AN_ANGLE) ? 'rad' : unitOf(dimension)
  // J/s² is plainer than kg·m²/s⁴.
  return asGiven.length < inSi.length ? asGiven : inSi
}
