import type { Bounds } from '../../experiment/limits'
import { UNITS, type Units } from '../../experiment/shownUnits'
import { whyOutOfBounds } from './bounds'
import { parseNumber, type Parsed } from './parseNumber'

export interface Typeable extends Bounds {
  /** It is the y part of a point or a vector, or a direction. */
  readonly isY?: boolean
}

/** Reads a typed number, and gives it in SI. `800 px`, `300 K` and `2 m` are read in any units. */
export function parseInAny(text: string, units: Units, field: Typeable): Parsed {
  const read = (system: Units): Parsed => {
    const { unit, toSi } = system.of(field.unit)
    const parsed = parseNumber(text, unit)
    return 'error' in parsed ? parsed : { value: (field.isY ? units.ySign : 1) * toSi(parsed.value) + 0 }
  }
  const own = read(units)
  return 'value' in own
    ? own
    : (Object.values(UNITS)
        .map(read)
        .find((each) => 'value' in each) ?? own)
}

/** The same, if the field can take it. */
export function parseShown(text: string, units: Units, field: Typeable): Parsed {
  const parsed = parseInAny(text, units, field)
  const error = 'value' in parsed && whyOutOfBounds(parsed.value, field, units.of(field.unit, field.isY))
  return error ? { error } : parsed
}
