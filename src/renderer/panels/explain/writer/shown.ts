// Solutions are worked in SI with y up, and printed in the experiment's units.
import type { Units, UnitSystem } from '../../../../experiment/shownUnits'
import type { Quantity } from './formula'

export const IN_UNITS: Record<UnitSystem, string> = {
  si: 'in SI units',
  pixels: 'in kg, px and s, with y downward',
  molecular: 'in u, nm and ps, so that an energy of 1 is 1.661 zJ'
}

/** A line redoes only if its units follow from those of mass, length and time, which zJ and pN do not. */
const SPELT_OUT: Record<string, string> = { J: 'kg·m²/s²', N: 'kg·m/s²', 'N·s': 'kg·m/s' }

/** A quantity's numbers and its unit. Its y still points up: only the writing turns that round. */
export function shownIn(units: Units, { value, scale = 0, unit, dimension = unit ?? '' }: Quantity) {
  const own = units.of(units.system === 'si' ? dimension : (SPELT_OUT[dimension] ?? dimension))
  return { value: value.map(own.show), scale: own.show(scale), unit: unit && own.unit }
}
