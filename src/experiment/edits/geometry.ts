import { add, cross, dot, magnitude, scale, subtract, type Vector } from '../../physics/vector'

export interface Circle {
  readonly position: Vector
  readonly radius: number
}

export interface Segment {
  readonly from: Vector
  readonly to: Vector
}

export interface Line {
  readonly point: Vector
  /** A unit vector. */
  readonly direction: Vector
}

export type Curve = Circle | Line

export const perpendicular = ([x, y]: Vector): Vector => [-y, x]

/** Written out, with no vector in between: a search for a free place asks thousands of times. */
export function distance(a: Vector, b: Vector): number {
  const x = b[0] - a[0]
  const y = b[1] - a[1]
  return Math.sqrt(x * x + y * y)
}

export const samePoint = (a: Vector, b: Vector): boolean => a[0] === b[0] && a[1] === b[1]

/** A vector with one part replaced. */
export const withPart = ([x, y]: Vector, axis: number, value: number): Vector =>
  axis === 0 ? [value, y] : [x, value]

/** Each part to so many significant digits. Fifteen hide what rounding leaves, so that 0.1 + 0.2 is 0.3. */
export const toDigits = ([x, y]: Vector, digits = 15): Vector => [
  Number(x.toPrecision(digits)),
  Number(y.toPrecision(digits))
]

/**
 * A sum cut to the digits that it really has, so that 0.1 and 0.2 make 0.3. `from` is a number that the step
 * was itself worked out from, and so carries the rounding of.
 */
export function tidySum(value: number, step: number, from = 0): number {
  if (step === 0) return value
  const sum = value + step
  const terms = Math.abs(value) + Math.abs(step) + Math.abs(from)
  return Math.abs(sum) < 1e-14 * terms ? 0 : Number(sum.toPrecision(14))
}

export const movedBy = (point: Vector, shift: Vector, from: Vector = [0, 0]): Vector => [
  tidySum(point[0], shift[0], from[0]),
  tidySum(point[1], shift[1], from[1])
]

/** The unit vector along `a`, or along x where `a` has no direction. */
export function unit(a: Vector): Vector {
  const length = magnitude(a)
  return length > 0 ? [a[0] / length, a[1] / length] : [1, 0]
}

export function nearestOnWall(point: Vector, { from, to }: Segment): Vector {
  const span = subtract(to, from)
  const along = Math.min(Math.max(dot(subtract(point, from), span) / dot(span, span), 0), 1)
  return add(from, scale(span, along))
}

/** Measured from the wall's own end, which keeps its digits far from the origin. */
export const distanceToWall = (point: Vector, { from, to }: Segment): number => {
  const offset = subtract(point, from)
  return distance(offset, nearestOnWall(offset, { from: [0, 0], to: subtract(to, from) }))
}

export function nearestOn(curve: Curve, to: Vector): Vector {
  if ('radius' in curve) return add(curve.position, scale(unit(subtract(to, curve.position)), curve.radius))
  const normal = perpendicular(curve.direction)
  return add(to, scale(normal, dot(subtract(curve.point, to), normal)))
}

export function crossings(a: Curve, b: Curve): Vector[] {
  if ('radius' in a) return 'radius' in b ? circleCrossings(a, b) : crossings(b, a)
  if ('radius' in b) {
    const foot = nearestOn(a, b.position)
    return chordEnds(foot, a.direction, b.radius, distance(foot, b.position))
  }
  const sine = cross(a.direction, b.direction)
  if (sine === 0) return []
  return [add(a.point, scale(a.direction, cross(subtract(b.point, a.point), b.direction) / sine))]
}

function circleCrossings(a: Circle, b: Circle): Vector[] {
  const apart = distance(a.position, b.position)
  if (apart === 0 || apart > a.radius + b.radius) return []
  const towards = unit(subtract(b.position, a.position))
  const toChord = (apart + ((a.radius - b.radius) * (a.radius + b.radius)) / apart) / 2
  return chordEnds(add(a.position, scale(towards, toChord)), perpendicular(towards), a.radius, toChord)
}

function chordEnds(middle: Vector, direction: Vector, radius: number, fromCentre: number): Vector[] {
  const halfSquared = (radius - fromCentre) * (radius + fromCentre)
  if (halfSquared < 0) return []
  const half = scale(direction, Math.sqrt(halfSquared))
  return [add(middle, half), subtract(middle, half)]
}
