// The curves that can be fitted. Each is fitted about the middle of its points, where its parameters depend
// least on one another, and is then put in its usual form.
import { exponential, logarithm } from '../../physics/elementary'

type Numbers = readonly number[]

interface Parameter {
  readonly name: string
  /** Its unit is y's to the first power, over x's to the second. `b` stands for the value of b. */
  readonly unit: readonly [y: 0 | 1, x: number | 'b']
}

export interface Model {
  readonly label: string
  readonly equation: string
  readonly parameters: readonly Parameter[]
  /** What is measured from the middle, if not x itself. */
  along?(x: number): number
  /** It passes through the origin, so nothing is. */
  readonly isAnchored?: boolean
  /** Its logarithm is a straight line, which gives a first guess. */
  readonly grows?: boolean
  at(u: number, p: Numbers): number
  /** How that changes with each of `p`. */
  gradient(u: number, p: Numbers): Numbers
  /** The parameters of the equation, and how each changes with each of `p`. */
  usual(p: Numbers, middle: number): readonly (readonly [value: number, gradient: Numbers])[]
}

const parameters = (...units: Parameter['unit'][]) => units.map((unit, at) => ({ name: 'abc'[at], unit }))

const GROWTH = {
  grows: true,
  at: (u, [size, rate]) => size * exponential(rate * u),
  gradient: (u, [size, rate]) => [1, size * u].map((factor) => factor * exponential(rate * u)),
  usual([size, rate], middle) {
    const back = exponential(-rate * middle)
    return [
      [size * back, [back, -middle * size * back]],
      [rate, [0, 1]]
    ]
  }
} satisfies Partial<Model>

export const FIT_KINDS = ['proportional', 'line', 'parabola', 'power', 'exponential'] as const
export type FitKind = (typeof FIT_KINDS)[number]

export const MODELS: Record<FitKind, Model> = {
  proportional: {
    label: 'Proportional',
    equation: 'y = a x',
    parameters: parameters([1, 1]),
    isAnchored: true,
    at: (u, [a]) => a * u,
    gradient: (u) => [u],
    usual: ([a]) => [[a, [1]]]
  },
  line: {
    label: 'Line',
    equation: 'y = a x + b',
    parameters: parameters([1, 1], [1, 0]),
    at: (u, [a, b]) => a * u + b,
    gradient: (u) => [u, 1],
    usual: ([a, b], middle) => [
      [a, [1, 0]],
      [b - a * middle, [-middle, 1]]
    ]
  },
  parabola: {
    label: 'Parabola',
    equation: 'y = a x² + b x + c',
    parameters: parameters([1, 2], [1, 1], [1, 0]),
    at: (u, [a, b, c]) => (a * u + b) * u + c,
    gradient: (u) => [u * u, u, 1],
    usual: ([a, b, c], middle) => [
      [a, [1, 0, 0]],
      [b - 2 * a * middle, [-2 * middle, 1, 0]],
      [(a * middle - b) * middle + c, [middle * middle, -middle, 1]]
    ]
  },
  power: {
    ...GROWTH,
    label: 'Power',
    equation: 'y = a x^b',
    parameters: parameters([1, 'b'], [0, 0]),
    along: (x) => (x > 0 ? logarithm(x) : NaN)
  },
  exponential: {
    ...GROWTH,
    label: 'Exponential',
    equation: 'y = a exp(b x)',
    parameters: parameters([1, 0], [0, 1])
  }
}
