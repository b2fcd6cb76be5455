// The pairs that Check tries. Nearly all overlap, as a game finds them, since right code may ignore a bare touch.
import type { CodeBall, Pair } from '../../../physics/stepped/collide'
import type { Vector } from '../../../physics/vector'
import { seededRandom } from '../../generators/random'

export const GROUPS = {
  headOn: 'Head-on',
  axes: 'Along each axis',
  glancing: 'Glancing',
  masses: 'Unequal masses',
  inelastic: 'Restitution below 1',
  sizes: 'Unequal sizes',
  overlapping: 'Touching and overlapping',
  rest: 'At rest',
  parting: 'Parting',
  random: 'Random',
  coincident: 'Coincident centres'
}

export interface Case {
  readonly group: keyof typeof GROUPS
  readonly pair: Pair
  readonly e: number
  /** It is the case at this index, with the balls named the other way round, or with the whole scene turned. */
  readonly twin?: { readonly of: number; readonly by: 'order' | 'turning' }
}

interface Extras {
  readonly masses?: Vector
  readonly radii?: Vector
  readonly e?: number
}

const ballAt = ([x, y]: Vector, [vx, vy]: Vector, radius: number, mass: number): CodeBall => ({
  ...{ x, y, vx, vy, radius, mass }
})

const STILL: Vector = [0, 0]
const UNEQUAL = { masses: [1, 3] } as const

/** Where b lies from a, and their velocities. They are 5 apart, so that the answers are round. The simplest is first. */
const CHOSEN: readonly (readonly [Case['group'], Vector, Vector, Vector, Extras?])[] = [
  ['headOn', [5, 0], [10, 0], STILL],
  ['headOn', [5, 0], [10, 0], [-10, 0]],
  ['headOn', [5, 0], [10, 0], [5, 0]],
  ['masses', [5, 0], [10, 0], STILL, UNEQUAL],
  ['masses', [5, 0], [10, 0], [-10, 0], { masses: [3, 1] }],
  ['inelastic', [5, 0], [10, 0], STILL, { e: 0.5 }],
  ['inelastic', [5, 0], [10, 0], [-10, 0], { e: 0 }],
  ['parting', [5, 0], [-10, 0], STILL],
  ['parting', [5, 0], [-10, 0], [10, 0]],
  ['parting', [5, 0], [5, 0], [10, 0]],
  ['axes', [0, 5], [0, 10], STILL],
  ['axes', [-5, 0], [-10, 0], STILL],
  ['axes', [0, -5], [0, -10], STILL],
  ['glancing', [4, 3], [10, 0], STILL],
  ['glancing', [5, 0], [10, 5], STILL],
  ['glancing', [4, -3], [10, 0], [-5, 0]],
  ['glancing', [-3, 4], [0, 10], [5, 0]],
  ['headOn', [5, 0], [10, 0], [-5, 0], { masses: [2, 2] }],
  ['masses', [4, 3], [10, 0], STILL, UNEQUAL],
  ['masses', [4, 3], [10, 0], [0, -5], { masses: [1, 99] }],
  ['inelastic', [4, 3], [10, 0], [-5, 0], { ...UNEQUAL, e: 0.5 }],
  ['sizes', [5, 0], [10, 0], STILL, { radii: [1, 5] }],
  ['sizes', [4, 3], [10, 0], STILL, { radii: [5, 1] }],
  ['rest', [5, 0], STILL, [-10, 0]],
  ['rest', [5, 0], STILL, STILL],
  ['rest', [4, 3], [10, 5], [10, 5]],
  ['parting', [4, 3], [-10, 0], STILL, UNEQUAL],
  ['overlapping', [4, 3], [10, 0], STILL, { radii: [2, 3] }],
  ['overlapping', [4, 3], [10, 0], STILL, { radii: [10, 10] }]
]

/** They come last, since a program may die of them. */
const COINCIDENT: typeof CHOSEN = [
  ['coincident', STILL, [10, 0], STILL],
  ['coincident', STILL, [-10, 5], [5, 0], UNEQUAL],
  ['coincident', STILL, STILL, STILL]
]

const chosen = ([group, apart, va, vb, extras]: (typeof CHOSEN)[number]): Case => {
  const { masses = [1, 1], radii = [3, 3], e = 1 } = extras ?? {}
  return { group, e, pair: [ballAt(STILL, va, radii[0], masses[0]), ballAt(apart, vb, radii[1], masses[1])] }
}

const RANDOM_PAIRS = 60

/** Anywhere, and of any size and mass. None is so near to grazing that rounding could decide whether it closes. */
function randomCase(random: () => number): Case {
  const within = (most: number) => Math.round(most * (2 * random() - 1) * 100) / 100
  const vector = (most: number): Vector => [within(most), within(most)]
  const [[x, y], [dx, dy], va, vb] = [vector(50), vector(12), vector(20), vector(20)]
  const distance = Math.sqrt(dx * dx + dy * dy)
  const closing = ((va[0] - vb[0]) * dx + (va[1] - vb[1]) * dy) / distance
  if (distance < 2 || Math.abs(closing) < 2) return randomCase(random)
  const radius = () => Math.ceil(distance * (7 + within(1.5))) / 10
  const mass = () => 1 + Math.abs(within(9))
  const pair: Pair = [ballAt([x, y], va, radius(), mass()), ballAt([x + dx, y + dy], vb, radius(), mass())]
  return { group: 'random', pair, e: random() < 0.5 ? 1 : Math.abs(within(1)) }
}

/** By about 67°. */
export const turned = ([x, y]: Vector): Vector => [(5 * x - 12 * y) / 13, (12 * x + 5 * y) / 13]

const withBalls = (one: Case, change: (ball: CodeBall) => CodeBall): Case => ({
  ...one,
  pair: [change(one.pair[0]), change(one.pair[1])]
})

/** Always the same ones. Code that works in pixels gets them ten times the size, as in a game. */
export function casesFor(inPixels: boolean): Case[] {
  const cases = CHOSEN.map(chosen)
  const random = seededRandom(1)
  for (let count = 0; count < RANDOM_PAIRS; count++) {
    const [one, of] = [randomCase(random), cases.length]
    const round = withBalls(one, ({ x, y, vx, vy, radius, mass }) =>
      ballAt(turned([x, y]), turned([vx, vy]), radius, mass)
    )
    cases.push(
      one,
      { ...one, pair: [one.pair[1], one.pair[0]], twin: { of, by: 'order' } },
      { ...round, twin: { of, by: 'turning' } }
    )
  }
  const k = inPixels ? 10 : 1
  return [...cases, ...COINCIDENT.map(chosen)].map((one) =>
    withBalls(one, ({ x, y, vx, vy, radius, mass }) =>
      ballAt([k * x, k * y], [k * vx, k * vy], k * radius, mass)
    )
  )
}
