import type { Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import { seededRandom } from '../generators/random'
import { experimentFrom } from '../readExperiment'
import { HEADER } from '../schema/file'

export const POOL_BALL = { radius: 0.028575, mass: 0.17 }

/** A 7-foot table, in metres. Between the cushions, x runs from 0 to its length, and y is 0 along the middle. */
const LENGTH = 1.98
const WIDTH = 0.99
/** How far the arena reaches behind the cushions, to hold the pockets. */
const RAIL = 0.14
const POCKET_RADIUS = 0.062
/** The nearest to white that shows in both themes. The rack has the usual colours. */
const CUE_COLOR = '#7d8590'

/**
 * Places along a cushion from a corner or from the middle of a side, and behind it. The noses make mouths of 118 mm
 * and 137 mm. Each jaw ends inside its pocket, so the only way off the cloth is into one.
 */
const CORNER = { nose: 0.0834, jaw: [0.028, 0.043], pocket: 0.03 }
const SIDE = { nose: 0.0685, jaw: [0.056, 0.05], pocket: 0.065 }

const tidy = (place: readonly number[]) => place.map((metres) => Number(metres.toFixed(4)))

/** Six cushions, each between two jaws. */
function cushions() {
  const outlines = [1, -1].flatMap((right) => {
    const x = (fromMiddle: number) => LENGTH / 2 + right * fromMiddle
    const long = [1, -1].map((up) => [
      [x(SIDE.jaw[0]), up * (WIDTH / 2 + SIDE.jaw[1])],
      [x(SIDE.nose), (up * WIDTH) / 2],
      [x(LENGTH / 2 - CORNER.nose), (up * WIDTH) / 2],
      [x(LENGTH / 2 - CORNER.jaw[0]), up * (WIDTH / 2 + CORNER.jaw[1])]
    ])
    const jaw = (up: number) => [x(LENGTH / 2 + CORNER.jaw[1]), up * (WIDTH / 2 - CORNER.jaw[0])]
    const nose = (up: number) => [x(LENGTH / 2), up * (WIDTH / 2 - CORNER.nose)]
    return [...long, [jaw(1), nose(1), nose(-1), jaw(-1)]]
  })
  return outlines.flatMap((outline) =>
    outline.slice(1).map((to, i) => ({ from: tidy(outline[i]), to: tidy(to) }))
  )
}

const pockets = () =>
  [1, -1].flatMap((up) =>
    [
      [-CORNER.pocket, CORNER.pocket],
      [LENGTH / 2, SIDE.pocket],
      [LENGTH + CORNER.pocket, CORNER.pocket]
    ].map(([x, behind]) => ({ position: tidy([x, up * (WIDTH / 2 + behind)]), radius: POCKET_RADIUS }))
  )

interface Racking {
  readonly seed?: number
  /** The mean gap between neighbours, in metres. At 0 they touch. */
  readonly looseness?: number
}

/** Fifteen balls, with the first on the foot spot. Each strays from its place by less than half the gap. */
function rack({ seed = 1, looseness = 0.0002 }: Racking) {
  const random = seededRandom(seed)
  const stray = () => (random() - 0.5) * looseness * Math.SQRT1_2
  const pitch = 2 * POOL_BALL.radius + looseness
  const places = [0, 1, 2, 3, 4].flatMap((row) =>
    Array.from({ length: row + 1 }, (_, i): Vector => [
      0.75 * LENGTH + (row * pitch * Math.sqrt(3)) / 2 + stray(),
      (i - row / 2) * pitch + stray()
    ])
  )
  return places.map((position) => ({ position, ...POOL_BALL }))
}

/**
 * Keyed as in a file. The first ball is the cue ball, about to break. Unless asked, the rack is tight: with gaps, a
 * hit runs down its two edges, and leaves the middle standing.
 */
export const rackedTable = (racking: Racking = { looseness: 0 }) => ({
  arena: { width: LENGTH + 2 * RAIL, height: WIDTH + 2 * RAIL, origin: tidy([-RAIL, -WIDTH / 2 - RAIL]) },
  physics: { restitution: 0.95, friction: 0.06, wallRestitution: 0.85, wallFriction: 0.2, spin: true },
  table: {},
  walls: cushions(),
  pockets: pockets(),
  balls: [
    { name: 'Cue', position: [LENGTH / 4, 0], velocity: [6, 0], ...POOL_BALL, color: CUE_COLOR },
    ...rack(racking)
  ]
})

export const poolTable = (racking?: Racking): Experiment =>
  experimentFrom({ ...HEADER, ...rackedTable(racking) })
