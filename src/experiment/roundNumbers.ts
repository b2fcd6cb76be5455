/** The numbers … 0.5, 1, 2, 5, 10 … in order, with rung 0 at 1. Read from decimal, so each is exact. */
export function roundNumber(rung: number): number {
  const power = Math.floor(rung / 3)
  return Number(`${[1, 2, 5][rung - 3 * power]}e${power}`)
}

/** The highest rung whose round number is no more than `value`. */
export function rungOf(value: number): number {
  const [digits, power] = value.toExponential().split('e').map(Number)
  return 3 * power + (digits >= 5 ? 2 : digits >= 2 ? 1 : 0)
}

export const roundDown = (value: number): number => roundNumber(rungOf(value))

/** For a whole exponent. Unlike 10 ** exponent, it is the nearest number to that on every engine. */
export const powerOfTen = (exponent: number): number => Number(`1e${exponent}`)

/** The exponent of the highest power of ten that is no more than a positive `value`. */
export const decadeOf = (value: number): number => Math.floor(rungOf(value) / 3)

/** What is worked out from positions, as it was typed if it has come back within rounding of a short number. */
export function asTyped(value: number, size = value): number {
  const short = [0, Number(value.toPrecision(8))].find((short) => Math.abs(value - short) <= 1e-12 * size)
  return short ?? value
}
