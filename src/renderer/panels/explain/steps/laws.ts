// The formulas that several solutions use.
import { magnitude, subtract, type Vector } from '../../../../physics/vector'
import { derived, dot, HALF, minus, ONE, over, per, plus, square, tex, times } from '../writer/formula'
import type { Formula, Quantity } from '../writer/formula'
import { AREA, type Symbols } from '../writer/symbols'

/** The first ball is pushed against the normal, and the second along it. */
export const PUSHED = [minus, plus]

/** The velocity of the first or the second ball, once it has taken an impulse: v ∓ J n/m. */
export const pushed = (side: number, v: Formula, m: Formula, ...impulse: Formula[]) =>
  PUSHED[side](v, per(times(...impulse), m))

/** How fast a ball closes on another, or on something fixed. */
export const closing = (a: Formula, b: Formula | undefined, n: Formula) => dot(b ? minus(a, b) : a, n)

/** The impulse of a bounce, from the factors of that which would only stop the approach. */
export const bouncing = (e: Formula, ...stopping: Formula[]) => times(plus(ONE, e), ...stopping)

export const reducedMass = (a: Formula, b: Formula) => over(times(a, b), plus(a, b))

/** ½mv², ½Iω² or ½kδ². */
export const energyOf = (factor: Formula, rate: Formula) => times(HALF, factor, square(rate))

/** What a bounce takes from an approach at the speed w. */
export const lostInBounce = (s: Symbols, mass: Formula, e: Formula, w: Formula) =>
  derived(tex`\text{lost}`, times(HALF, mass, minus(ONE, square(e)), square(w)), s.energy)

/** The square of the distance between the centres of two balls that touch. */
export const reachOf = (s: Symbols, symbol = '') => derived(symbol, square(plus(...s.r)), AREA)

export const distance = ({ value: [x, y = 0] }: Quantity, to: Vector) => magnitude(subtract([x, y], to))

/** Whether a velocity that is worked out is the one that the solver found. */
export const isAsFound = (s: Symbols, worked: Quantity, found: Vector): boolean =>
  distance(worked, found) <= 1e-6 * s.speed.scale
