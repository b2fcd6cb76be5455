// The units that the window types and shows numbers in. The document, the solvers and every file stay in SI.
import type { Vector } from '../physics/vector'

/** The unit of a temperature, which is held as the energy kT. Among molecules it is shown in kelvin. */
export const KT = 'J of kT'

export const UNIT_SYSTEMS = { si: 'SI', pixels: 'Pixels', molecular: 'Molecular' } as const
export type UnitSystem = keyof typeof UNIT_SYSTEMS

/** The digits of the atomic mass unit and of Boltzmann's constant, from CODATA 2022. */
const [AMU, BOLTZMANN] = [1.66053906892, 1.380649]

/** A symbol, which is `times` × 10^`power` of the SI unit that it stands for. */
type StandIn = readonly [symbol: string, power: number, times?: number]

interface StandIns {
  /** For a unit as a whole. */
  readonly wholes: Readonly<Record<string, StandIn>>
  /** For each symbol within any other. */
  readonly symbols: Readonly<Record<string, StandIn>>
}

const STAND_INS: Record<UnitSystem, StandIns> = {
  si: { wholes: { [KT]: ['J', 0] }, symbols: {} },
  pixels: {
    wholes: {
      J: ['kg·px²/s²', -4],
      [KT]: ['kg·px²/s²', -4],
      N: ['kg·px/s²', -2],
      'N·s': ['kg·px/s', -2],
      // These hold no length.
      'N/m': ['N/m', 0],
      'N·s/m': ['N·s/m', 0]
    },
    symbols: { m: ['px', -2] }
  },
  molecular: {
    wholes: { [KT]: ['K', -23, BOLTZMANN] },
    symbols: {
      m: ['nm', -9],
      s: ['ps', -12],
      kg: ['u', -27, AMU],
      J: ['zJ', -21],
      N: ['pN', -12],
      Hz: ['THz', 12]
    }
  }
}

const EXPONENTS: Record<string, number> = { '': 1, '²': 2, '³': 3, '⁻¹': -1, '⁻²': -2 }

/** All that follows a stroke divides, and `per` turns the whole over. */
function standInFor(siUnit: string, { wholes, symbols }: StandIns): StandIn {
  if (Object.hasOwn(wholes, siUnit)) return wholes[siUnit]
  // A user's column can have any power in its unit, and then stays in SI.
  if (/[\^⁴-⁹]|\p{L}-?\d|⁻³/u.test(siUnit)) return [siUnit, 0]
  let [power, times] = [0, 1]
  const sense = siUnit.startsWith('per ') ? -1 : 1
  const unit = siUnit.replace(/(\p{L}+)(⁻?[¹²³])?/gu, (term, symbol, raised = '', at) => {
    if (!Object.hasOwn(symbols, symbol) || !(raised in EXPONENTS)) return term
    const [shown, itsPower, itsTimes = 1] = symbols[symbol]
    const exponent = EXPONENTS[raised] * (siUnit.lastIndexOf('/', at) < 0 ? sense : -sense)
    power += exponent * itsPower
    for (let n = 0; n < Math.abs(exponent); n++) times = exponent > 0 ? times * itsTimes : times / itsTimes
    return shown + raised
  })
  return [unit, power, times]
}

/** In decimal, so that 0.07 m is just 7 px. */
function movePoint(value: number, places: number): number {
  if (places === 0 || !Number.isFinite(value)) return value
  const [digits, exponent] = value.toExponential().split('e')
  return Number(`${digits}e${Number(exponent) + places}`)
}

/** Energy and force as they follow from u, nm and ps, which zJ and pN do not. */
const COHERENT: Record<UnitSystem, StandIns> = {
  ...STAND_INS,
  molecular: {
    wholes: {},
    symbols: { ...STAND_INS.molecular.symbols, J: ['', -21, AMU], N: ['', -12, AMU] }
  }
}

/** What a number becomes in SI, if a whole scene keeps its numbers and takes another system's units. */
export function asIfIn(system: UnitSystem, siUnit = ''): (value: number) => number {
  const [, power, times = 1] = standInFor(siUnit, COHERENT[system])
  return (value) => movePoint(value * times, power)
}

export interface ShownUnit {
  readonly unit: string
  /** One of it, in SI. It is negative along a y that points down. */
  readonly size: number
  show(si: number): number
  toSi(shown: number): number
}

export class Units {
  /** −1 where y points down, as in games. Directions then turn clockwise. */
  readonly ySign: 1 | -1

  constructor(readonly system: UnitSystem = 'si') {
    this.ySign = system === 'pixels' ? -1 : 1
  }

  /** `isY` for the y part of a point or a vector, and for a direction. A unit that is already shown stays. */
  of(siUnit = '', isY = false): ShownUnit {
    const [unit, power, times = 1] = standInFor(siUnit, STAND_INS[this.system])
    const sign = isY ? this.ySign : 1
    // Fifteen digits hide the rounding of the way there and back. Adding zero turns −0 into 0.
    const divided = (value: number) => (times === 1 ? value : Number((value / times).toPrecision(15)))
    return {
      unit,
      size: sign * movePoint(times, power),
      // Straight to the left is 180°, whichever way y points.
      show: (si) => (siUnit === '°' && si === 180 ? si : sign * divided(movePoint(si, -power)) + 0),
      toSi: (shown) => sign * movePoint(shown * times, power) + 0
    }
  }

  /** A point or a vector with its y the way that is shown, or back again. Its unit stays. */
  turned([x, y]: Vector): Vector {
    return [x, this.ySign * y + 0]
  }

  /** A column of a table or a graph, as it is shown. */
  column<Column extends { readonly unit: string; readonly values: readonly unknown[] }>(
    column: Column,
    isY = false
  ): Column {
    const { unit, show } = this.of(column.unit, isY)
    return { ...column, unit, values: column.values.map((v) => (typeof v === 'number' ? show(v) : v)) }
  }
}

export const UNITS = {
  si: new Units('si'),
  pixels: new Units('pixels'),
  molecular: new Units('molecular')
} satisfies Record<UnitSystem, Units>

export const unitsOf = ({ view }: { readonly view: { readonly units?: UnitSystem } }): Units =>
  UNITS[view.units ?? 'si']

/** Whether a column changes its sign where y points down. */
export const isAlongY = ({ axis, key }: { readonly axis?: number; readonly key: string }): boolean =>
  axis === 1 || key === 'direction'

/** The same, for a given or a result. */
export const isPathAlongY = (path: string): boolean =>
  /\.(y|\w*(direction|deflection)\w*|normalAngle)$/i.test(path)

/** A temperature in kelvin is T, and not kT. */
export const labelIn = (label: string, unit = ''): string =>
  /(^| )K$/.test(unit) ? label.replace(/(?<=emperature),? \(?kT\)?/, '').replace(/\bkT\b/, 'T') : label
