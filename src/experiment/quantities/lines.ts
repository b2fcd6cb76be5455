// The quantities that are drawn against time, by their keys in a kept run. Each is a single number.
import type { ViewedTotals } from '../../physics/measure/viewedTotals'
import { moves, type Scene } from '../../physics/scene'
import type { Totals } from '../../physics/simulation'
import { magnitude, type Vector } from '../../physics/vector'
import { BALL_QUANTITIES, type Body } from './ball'
import { accountedEnergy, accountedMomentum, inTravel, lostInImpacts, TERMS } from './ledger'
import { axesOf, MOMENTUM, partOf } from './quantity'

interface Line<Subject> {
  readonly label: string
  readonly unit: string
  of(subject: Subject): number
}

const energy = (
  key: { [Key in keyof Totals]: Totals[Key] extends number ? Key : never }[keyof Totals]
): Line<ViewedTotals> => ({
  label: TERMS[key].label,
  unit: 'J',
  of: (totals) => totals[key]
})

const parts = (label: string, of: (totals: ViewedTotals) => Vector): Line<ViewedTotals>[] => [
  { label: `${label} x`, unit: MOMENTUM, of: (totals) => of(totals)[0] },
  { label: `${label} y`, unit: MOMENTUM, of: (totals) => of(totals)[1] },
  { label: `${label} size`, unit: MOMENTUM, of: (totals) => magnitude(of(totals)) }
]

const [momentumX, momentumY, momentumSize] = parts('momentum', ({ momentum }) => momentum)
const [accountedX, accountedY, accountedSize] = parts('momentum accounted for', accountedMomentum)

/** Of all the balls together. */
export const TOTAL_LINES = {
  kinetic: energy('kinetic'),
  potential: energy('potential'),
  dissipated: energy('dissipated'),
  accountedEnergy: { label: 'energy accounted for', unit: 'J', of: accountedEnergy },
  ...{ momentumX, momentumY, momentumSize, accountedX, accountedY, accountedSize }
}

const canSpin = ({ balls }: Scene) => balls.inertia !== undefined
const isRough = ({ balls, table }: Scene) => balls.friction !== undefined || table !== undefined

const isThermal = ({ temperature }: { temperature?: number }) => temperature !== undefined

/** Those that only some scenes have. */
export const EXTRA_LINES = {
  travel: { label: 'kinetic in travel', unit: 'J', of: inTravel, isIn: canSpin },
  rotational: { ...energy('rotational'), isIn: canSpin },
  elastic: {
    ...energy('elastic'),
    isIn: ({ stiffness, links }: Scene) => Boolean(stiffness || links?.some(({ kind }) => kind === 'spring'))
  },
  impacts: { label: 'lost other than to friction', unit: 'J', of: lostInImpacts, isIn: isRough },
  friction: { ...energy('friction'), isIn: isRough },
  removed: { ...energy('removed'), isIn: ({ pockets }: Scene) => Boolean(pockets?.length) },
  work: { ...energy('work'), isIn: ({ walls }: Scene) => walls.some(moves) },
  heat: { ...energy('heat'), isIn: ({ arena, walls }: Scene) => [arena, ...walls].some(isThermal) }
}

/** The keys of the lines that show a quantity of a ball: `kinetic`, or `velocityX` and `velocityY`. */
export const linesOf = (key: string): string[] =>
  axesOf(BALL_QUANTITIES[key].shape, false).map((axis) => key + (axis?.toUpperCase() ?? ''))

export const BALL_LINES: Record<string, Line<Body>> = Object.fromEntries(
  Object.entries(BALL_QUANTITIES).flatMap(([key, { label, symbol = label, unit, shape, isPlotted, of }]) =>
    (isPlotted ? axesOf(shape, false) : []).map((axis, i) => [
      linesOf(key)[i],
      { label: symbol + (axis ?? ''), unit, of: (body: Body) => partOf(of(body), axis)! }
    ])
  )
)

/** Of a ball: all that acts on it but its weight. */
export const FORCE_LINES = { forceX: { label: 'Fx', unit: 'N' }, forceY: { label: 'Fy', unit: 'N' } }

export const LINK_LINES = { tension: { label: 'tension', unit: 'N' }, length: { label: 'length', unit: 'm' } }

export const SERIES = new Map<string, Omit<Line<never>, 'of'>>(
  Object.entries({
    ...BALL_LINES,
    ...FORCE_LINES,
    ...LINK_LINES,
    ...TOTAL_LINES,
    ...EXTRA_LINES,
    angularMomentum: { label: 'angular momentum', unit: 'kg·m²/s' }
  })
)
