/*
 * Math.sin, Math.log, ** and the like differ in their last bit between JavaScript engines, and collisions
 * amplify that. These use + − × ÷ and sqrt alone, which are the same everywhere. Each reduces its argument
 * and sums a Taylor series, and is good to a few units in the last place.
 */

const RADIANS_A_DEGREE = Math.PI / 180

export const square = (x: number): number => x * x

/** sin x, for up to π/4. */
export function smallSine(x: number): number {
  let sum = 1
  for (let k = 17; k > 1; k -= 2) sum = 1 - ((x * x) / (k * (k - 1))) * sum
  return x * sum
}

/** cos x − 1, for up to π/4. */
export function smallCosineMinusOne(x: number): number {
  let sum = 0
  for (let k = 18; k > 0; k -= 2) sum = -((x * x) / (k * (k - 1))) * (1 + sum)
  return sum
}

/** Of degrees, which reduce exactly, so a ball sent at 90° has no x part, and one at 60° exactly half. */
export function cosine(degrees: number): number {
  const turn = Math.abs(degrees) % 360
  const angle = Math.min(turn, 360 - turn)
  if (angle > 90) return -cosine(180 - angle)
  if (angle === 60) return 0.5
  return angle > 45
    ? smallSine((90 - angle) * RADIANS_A_DEGREE)
    : 1 + smallCosineMinusOne(angle * RADIANS_A_DEGREE)
}

/** In degrees, of a tangent from 0 to 1. */
export function arctangent(tangent: number): number {
  if (tangent === 1) return 45
  // Halving the angle brings its tangent under 0.42.
  const half = tangent / (1 + Math.sqrt(1 + tangent * tangent))
  return (2 * oddSeries(half, -half * half)) / RADIANS_A_DEGREE
}

/** x + xs/3 + xs²/5 + …, for |s| up to 0.18. It is arctan x if s = −x², and artanh x if s = x². */
function oddSeries(x: number, s: number): number {
  let sum = 0
  for (let k = 43; k > 0; k -= 2) sum = 1 / k + s * sum
  return x * sum
}

/** For a whole exponent. */
export function powerOfTwo(exponent: number): number {
  let [power, base] = [1, exponent < 0 ? 0.5 : 2]
  for (let left = Math.abs(exponent); left > 0; left >>= 1, base *= base) if (left & 1) power *= base
  return power
}

/** The least power of two that is no less than a positive number. */
export function powerOfTwoAbove(x: number): number {
  let power = 1
  while (power < x) power *= 2
  while (power / 2 >= x && power > Number.MIN_VALUE) power /= 2
  return power
}

/** Natural, of a positive number. */
export function logarithm(x: number): number {
  let [rest, twos] = [x, 0]
  for (; rest > Math.SQRT2 && rest < Infinity; twos++) rest /= 2
  for (; rest < Math.SQRT1_2 && rest > 0; twos--) rest *= 2
  const ratio = (rest - 1) / (rest + 1)
  return twos * Math.LN2 + 2 * oddSeries(ratio, ratio * ratio)
}

/** ln 2 in two parts. The first has few enough bits that its whole multiples are exact. */
const LN2_HIGH = 0.693145751953125
const LN2_LOW = 1.4286068203094173e-6

export function exponential(x: number): number {
  if (Math.abs(x) > 708) return x < 0 ? 0 : Infinity
  const twos = Math.round(x / Math.LN2)
  const rest = x - twos * LN2_HIGH - twos * LN2_LOW
  let sum = 1
  for (let k = 14; k > 0; k--) sum = 1 + (rest / k) * sum
  return sum * powerOfTwo(twos)
}
