/** A typed unit is 10^`power` ÷ `divisor` of the field's. The power is applied in decimal, so 560 cm is just 5.6 m. */
export interface Conversion {
  readonly power: number
  readonly divisor?: number
}

// The micro sign is the Greek mu, as it is after normalising.
const PREFIXES = { p: -12, n: -9, μ: -6, u: -6, m: -3, c: -2, d: -1, '': 0, k: 3, M: 6 }

const OTHERS: Record<string, Record<string, Conversion>> = {
  kg: { t: { power: 3 } },
  'm/s': { 'km/h': { power: 0, divisor: 3.6 } },
  '°': { deg: { power: 0 }, rad: { power: 0, divisor: Math.PI / 180 } }
}

/** `m s⁻¹` and `m/s` are one unit, as are `m/s²` and `m/s^2`. */
const spelt = (unit: string) =>
  unit
    .normalize('NFKC')
    .replace(/[ ·]+s\^?[-−]([12])$/, '/s$1')
    .replace(/[ ^]|1$/g, '')

/** How to take a number typed in one unit to a field's own, if they measure the same thing. */
export function conversion(typed: string, own: string): Conversion | undefined {
  const unit = spelt(typed)
  if (unit === '' || unit === spelt(own)) return { power: 0 }
  if (Object.hasOwn(OTHERS[own] ?? {}, unit)) return OTHERS[own][unit]
  if (!/^[a-z]/i.test(own)) return
  const [base, shift] = own.startsWith('kg') ? [own.slice(1), -3] : [own, 0]
  const found = Object.entries(PREFIXES).find(([prefix]) => prefix + spelt(base) === unit)
  return found && { power: found[1] + shift }
}
