// Ways to answer a collision: the right one, and each mistake in the forms that it takes. A model makes one choice
// for each part of the working, so any mistakes can be combined.
import type { Pair } from '../../../physics/stepped/collide'
import { add, dot, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import type { Cause } from './causes'
import {
  apart,
  closes,
  closingOf,
  gives,
  isLeftAlone,
  velocitiesOf,
  type Trial,
  type Velocities
} from './trial'

type Basis = readonly [first: Vector, second: Vector]
type BasisOf = (normal: Vector) => Basis

const along: BasisOf = ([x, y]) => [
  [x, y],
  [-y, x]
]
const mirrored: BasisOf = ([x, y]) => along([x, -y])
const axes =
  (first: number, second: number): BasisOf =>
  () => [
    [first, 0],
    [0, second]
  ]
const XY = axes(1, 1)

/** Velocities are split along one basis, and put together along another. */
interface Frame {
  readonly causes: readonly Cause[]
  readonly into: BasisOf
  readonly outOf: BasisOf
  /** Only the change is put together, and added to the old velocity. */
  readonly ofChange?: boolean
  /** The second parts collide too. */
  readonly bothParts?: boolean
}

/** The normal may point either way, and the tangent too. */
const leftInParts = (into: BasisOf, ...causes: Cause[]): Frame[] =>
  [XY, axes(1, -1), axes(-1, 1), axes(-1, -1)].map((outOf) => ({ causes, into, outOf }))

const orOfChange = (frame: Frame): Frame[] => [frame, { ...frame, ofChange: true }]

const FRAMES: readonly Frame[] = [
  { causes: [], into: along, outOf: along },
  ...leftInParts(along, 'not-rotated-back').flatMap(orOfChange),
  { causes: ['rotated-wrong-way'], into: mirrored, outOf: mirrored },
  ...orOfChange({ causes: ['rotated-wrong-way'], into: mirrored, outOf: along }),
  ...orOfChange({ causes: ['rotated-wrong-way'], into: along, outOf: mirrored }),
  ...leftInParts(mirrored, 'not-rotated-back', 'rotated-wrong-way'),
  { causes: ['no-normal'], into: XY, outOf: XY, bothParts: true }
]

/** A normal of the wrong length multiplies each impulse as it is given, the change in the end, all the normal part, or the whole velocity. */
interface Length {
  readonly causes: readonly Cause[]
  readonly of?: 'impulse' | 'change' | 'normal' | 'whole'
  gain(distance: number, reach: number): number
}

const GAINS: readonly Length['gain'][] = [
  (d) => d * d,
  (d) => d,
  (d) => 1 / d,
  (d) => 1 / (d * d),
  (d, reach) => d / reach,
  (d, reach) => (d * d) / (reach * reach)
]

const LENGTHS: readonly Length[] = [
  { causes: [], gain: () => 1 },
  ...(['impulse', 'change', 'normal', 'whole'] as const).flatMap((of) =>
    GAINS.map((gain): Length => ({ causes: ['normal-not-unit'], of, gain }))
  )
]

/** What each ball takes of the change in their relative velocity. */
interface Sharing {
  readonly causes: readonly Cause[]
  shares(ma: number, mb: number): Vector
  /** Each meets something at rest, and not the other ball. */
  readonly offWall?: 'normal' | 'slowedWhole' | 'turnedRound'
}

const sharings = (causes: Cause[], ...all: Sharing['shares'][]): Sharing[] =>
  all.map((shares) => ({ causes, shares }))

const SHARINGS: readonly Sharing[] = [
  ...sharings([], (a, b) => [b / (a + b), a / (a + b)]),
  ...sharings(
    ['mass-ignored'],
    () => [0.5, 0.5],
    (a, b) => [0.5, a / b / 2],
    (a, b) => [b / a / 2, 0.5]
  ),
  ...sharings(
    ['masses-swapped'],
    (a, b) => [a / (a + b), b / (a + b)],
    (a, b) => [a / (a + b), a / (a + b)],
    (a, b) => [b / (a + b), b / (a + b)]
  ),
  ...([undefined, 'normal', 'slowedWhole', 'turnedRound'] as const).map((offWall): Sharing => ({
    causes: ['plain-reflection'],
    shares: () => [1, 1],
    offWall
  }))
]

/** The ball that is worked out first, if the other then sees its new velocity. */
const ORDERS: readonly { readonly causes: readonly Cause[]; readonly first?: 0 | 1 }[] = [
  { causes: [] },
  { causes: ['new-velocity-reused'], first: 0 },
  { causes: ['new-velocity-reused'], first: 1 }
]

const RESTITUTIONS: readonly { readonly causes: readonly Cause[]; readonly e?: number }[] = [
  { causes: [] },
  { causes: ['restitution-ignored'], e: 1 }
]

/** The right choice comes first in each. */
const CHOICES = [FRAMES, LENGTHS, SHARINGS, ORDERS, RESTITUTIONS] as const

type Model = readonly [Frame, Length, Sharing, (typeof ORDERS)[number], (typeof RESTITUTIONS)[number]]

export const RIGHT = CHOICES.map(([right]) => right) as unknown as Model

export const causesOf = (model: Model): Cause[] => model.flatMap(({ causes }) => causes)

export const mended = (model: Model, cause: Cause): Model =>
  model.map((choice, at) => (choice.causes.includes(cause) ? RIGHT[at] : choice)) as unknown as Model

/** Every way to go on from these choices that makes just so many more mistakes. */
function* withMistakes(count: number, chosen: readonly unknown[] = []): Generator<Model> {
  if (chosen.length === CHOICES.length) return void (count === 0 && (yield chosen as Model))
  for (const choice of CHOICES[chosen.length])
    if (choice.causes.length <= count) yield* withMistakes(count - choice.causes.length, [...chosen, choice])
}

/** Past this, a fit would say little. The approach test and coincident centres are counted apart. */
const MOST_MISTAKES = 3

/** The model with the fewest mistakes that fits. */
export function simplestModel(fits: (model: Model) => boolean): Model | undefined {
  for (let count = 0; count <= MOST_MISTAKES; count++)
    for (const model of withMistakes(count)) if (fits(model)) return model
}

/** Whether a ball's first or second part is to change, given both balls' parts. */
type Test = (parts: Velocities, ball: number, part: number) => boolean

export function predict(model: Model, pair: Pair, restitution: number, test: Test = () => true): Velocities {
  const [frame, length, { shares, offWall }, { first }, { e = restitution }] = model
  const [a, b] = pair
  const distance = magnitude(apart(pair))
  const normal = scale(apart(pair), 1 / distance)
  const [into, outOf] = [frame.into(normal), frame.outOf(normal)]
  const gain = length.gain(distance, a.radius + b.radius)
  const before = velocitiesOf(pair)
  const parts = before.map((v) => into.map((axis) => dot(v, axis))) as unknown as Velocities
  const after = parts.map((each) => [...each])

  for (const k of first === 1 ? [1, 0] : [0, 1]) {
    const share = shares(a.mass, b.mass)[k] * (length.of === 'impulse' ? gain : 1)
    for (const part of frame.bothParts || offWall === 'turnedRound' ? [0, 1] : [0]) {
      if (!test(parts, k, part)) continue
      const other = offWall ? 0 : (first === undefined ? parts : after)[1 - k][part]
      const isSlowed = offWall === 'slowedWhole'
      after[k][part] -= (isSlowed ? 2 : 1 + e) * share * (parts[k][part] - other)
      if (isSlowed) after[k] = after[k].map((value) => e * value)
    }
  }
  if (length.of === 'change')
    after.forEach((each, k) => (each[0] = parts[k][0] + gain * (each[0] - parts[k][0])))
  const gains = [length.of === 'normal' || length.of === 'whole' ? gain : 1, length.of === 'whole' ? gain : 1]
  return after.map((each, k) => {
    const [u, t] = each.map((value, part) => gains[part] * value - (frame.ofChange ? parts[k][part] : 0))
    return add(add(scale(outOf[0], u), scale(outOf[1], t)), frame.ofChange ? before[k] : [0, 0])
  }) as unknown as Velocities
}

/**
 * Whether the code does as the model would, with an approach test. A mistake can reach that test too, which then
 * judges by the wrong parts, or by each axis or each ball alone.
 */
export function explains(model: Model, trial: Trial): boolean {
  const [frame, , { offWall }] = model
  const { pair, e } = trial
  const side = (part: number) => (frame.bothParts ? apart(pair)[part] : 1)
  // A pair that neither closes nor parts may pass the test, or not.
  const tests: Test[] = [() => closes(pair), () => closingOf(pair) >= 0]
  if (frame.into !== along) tests.push(([a, b], _, part) => subtract(a, b)[part] * side(part) > 0)
  if (frame.into !== along) tests.push(([a, b]) => subtract(a, b)[0] * side(0) > 0)
  if (offWall) tests.push((parts, k, part) => parts[k][part] * side(part) * (k === 0 ? 1 : -1) > 0)
  return tests.some((test) => {
    let acts = false
    const predicted = predict(model, pair, e, (...about) => test(...about) && (acts = true))
    return gives(trial, predicted) || (!acts && isLeftAlone(trial))
  })
}
