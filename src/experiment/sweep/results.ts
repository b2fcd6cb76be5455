import { totalMass } from '../../physics/measure/reference'
import type { Simulation } from '../../physics/simulation'
import type { Ball, Setup } from '../experiment'
import { ExperimentError, quote } from '../fault'
import { regionQuantities, whereAndWhat } from '../gas/gauge'
import type { KeptCollision } from '../lab/records'
import { ballIn } from '../names'
import { BALL_MEASURES, COLLISION_MEASURES, readCollision } from '../quantities/collision'
import { END_BALL_MEASURES, END_MEASURES, endBodyOf } from '../quantities/end'
import { axesOf, fullLabel, numberOf, type Axis, type Quantity } from '../quantities/quantity'
import { REGION_MEASURES, regionPath, type RegionQuantity } from '../quantities/region'

const measuresOf = (atEnd: boolean, ofBall: boolean): Record<string, Quantity<never>> =>
  atEnd ? (ofBall ? END_BALL_MEASURES : END_MEASURES) : ofBall ? BALL_MEASURES : COLLISION_MEASURES

/** One number that a sweep takes from each run: at its first collision between balls, at its end, or on average. */
export interface Result {
  readonly id: string
  readonly label: string
  readonly unit: string
  readonly atEnd: boolean
  readonly key: string
  readonly ball?: string
  readonly axis?: Axis
  /** Of a region of a gas, from the settling time to the end. */
  readonly average?: RegionQuantity
}

function resultsIn(setup: Setup, atEnd: boolean, ball?: string): Result[] {
  const { track } = setup.physics
  return Object.entries(measuresOf(atEnd, ball !== undefined)).flatMap(
    ([key, { label, unit, shape, idle }]) =>
      (idle?.(setup) ? [] : axesOf(shape, track)).map((axis) => {
        const id = [atEnd && 'end', ball && `balls.${ball}`, key, axis].filter(Boolean).join('.')
        return { id, label: fullLabel(label, ball, track ? undefined : axis), unit, atEnd, key, ball, axis }
      })
  )
}

const averagesIn = (setup: Setup): Result[] =>
  regionQuantities(setup).map((average) => {
    const { label, unit } = REGION_MEASURES[average.quantity]
    const where = whereAndWhat(setup, average)
    return {
      id: regionPath(average),
      label: fullLabel(label, where),
      unit,
      atEnd: true,
      key: average.quantity,
      average
    }
  })

/** All there are of the whole scene and of these balls. */
export const resultsOf = (setup: Setup, balls: readonly Ball[]): Result[] => [
  ...averagesIn(setup),
  ...[false, true].flatMap((atEnd) =>
    [undefined, ...balls].flatMap((ball) => resultsIn(setup, atEnd, ball?.name))
  )
]

/** A region can be called by its name or its number. The first need not be called at all. */
function asRegionPath({ regions }: Setup, id: string): string {
  const isCalled = (name?: string | number) => id.startsWith(`regions.${name}.`)
  const index = regions.findIndex(({ name }, i) => isCalled(name) || isCalled(i + 1))
  if (index < 0) return id
  const { name } = regions[index]
  const rest = id.slice(`regions.${isCalled(name) ? name : index + 1}.`.length)
  return index === 0 ? rest : `regions.${index + 1}.${rest}`
}

/** Throws an `ExperimentError` that lists the choices. */
export function findResult(setup: Setup, id: string): Result {
  const prefix = id.startsWith('end.') ? 'end.' : ''
  const { ball, rest } = ballIn(setup, id.slice(prefix.length)) ?? {}
  const wanted = ball ? `${prefix}balls.${ball.name}.${rest}` : asRegionPath(setup, id)
  const known = resultsOf(setup, ball ? [ball] : setup.balls.slice(0, 1))
  const found = known.find((result) => result.id === wanted)
  if (found) return found
  const choices = known.map((result) => result.id).join(', ')
  throw new ExperimentError(
    `There is no result ${quote(id)}. It must be one of ${choices}; or the like for another ball.`
  )
}

export function readResult(
  { atEnd, key, ball, axis }: Result,
  setup: Setup,
  first: KeptCollision | undefined,
  run: Simulation
): number | undefined {
  if (!atEnd) return first && readCollision(first, key, ball, axis)
  if (ball === undefined)
    return numberOf(END_MEASURES[key].of(run), axis, key === 'momentum' ? grossMomentum(run) : 0)
  const index = setup.balls.findIndex(({ name }) => name === ball)
  const body = endBodyOf(setup, run, index)
  return numberOf(END_BALL_MEASURES[key].of(body), axis)
}

/** The most that the balls' momenta could come to if none cancelled. */
const grossMomentum = (run: Simulation) =>
  Math.sqrt(2 * run.totals().kinetic * totalMass(run.scene.balls.mass))
