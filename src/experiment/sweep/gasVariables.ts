// A filled gas, as a sweep varies it. The file holds only its balls, so what it was filled with is read from those.
import { areaOf, outlineOf } from '../../physics/measure/region'
import { scale, type Vector } from '../../physics/vector'
import { groupBy, sumOf } from '../collections'
import { boxOf } from '../edits/bounds'
import { deleteObjects, NOTHING, updateMany } from '../edits/objects'
import { largestRadius, leastRadius, type Ball, type Experiment, type Setup } from '../experiment'
import { FEWEST_IN_A_GAS, isGas, measuredRegion, regionsOf } from '../gas/regions'
import { kineticEnergy } from '../gas/scales'
import { fill, withFilled } from '../generators/fill'
import { FillError } from '../generators/request'
import { fullLabel } from '../quantities/quantity'
import { FIXED_LISTS, thingsIn, withLists, withPointsMoved } from '../setup/kinds'
import { KT } from '../shownUnits'
import type { Variable } from './variables'

type Refuse = (reason: string) => never

/** The balls of one kind, if they are many. A few of another kind, such as a grain among molecules, stay as they are. */
interface Gas {
  readonly kind: string | undefined
  readonly indices: readonly number[]
}

function gasesOf(setup: Setup): Gas[] {
  if (!isGas(setup)) return []
  const kinds = groupBy(setup.balls.keys(), (index) => setup.balls[index].kind)
  const all = [...kinds].map(([kind, indices]) => ({ kind, indices }))
  return all.filter(({ indices }) => indices.length >= FEWEST_IN_A_GAS)
}

const countOf = (gases: readonly Gas[]) => sumOf(gases, ({ indices }) => indices.length)

const indicesOf = (gases: readonly Gas[]) => gases.flatMap(({ indices }) => indices)
const meanOf = ({ balls }: Setup, gases: readonly Gas[], of: (ball: Ball) => number) =>
  sumOf(indicesOf(gases), (index) => of(balls[index])) / countOf(gases)

const temperatureOf = (setup: Setup, gases: readonly Gas[]) =>
  meanOf(setup, gases, (ball) => kineticEnergy(ball, setup.physics))

function startingArea(setup: Setup): number | undefined {
  const [region] = regionsOf(setup)
  return region && areaOf(outlineOf(setup, measuredRegion(setup, region), new Float64Array()))
}

interface Varied {
  readonly label: string
  readonly unit: string
  of(setup: Setup, gases: readonly Gas[]): number | undefined
  /** Multiplies it by a factor. */
  times(experiment: Experiment, gases: readonly Gas[], factor: number): Experiment
}

const VARIED: Record<string, Varied> = {
  area: {
    label: 'Gas area',
    unit: 'm²',
    of: startingArea,
    times: (experiment, gases, factor) => refilled(widened(experiment, factor), gases, {})
  },
  count: {
    label: 'Gas count',
    unit: '',
    of: (_, gases) => countOf(gases),
    times: (experiment, gases, count) => refilled(experiment, gases, { count })
  },
  temperature: {
    label: 'Gas temperature',
    unit: KT,
    of: temperatureOf,
    times: (experiment, gases, factor) =>
      updateMany(experiment, 'balls', indicesOf(gases), ({ velocity }) => ({
        velocity: scale(velocity, Math.sqrt(factor))
      }))
  },
  radius: {
    label: 'Gas ball radius',
    unit: 'm',
    of: (setup, gases) => meanOf(setup, gases, ({ radius }) => radius),
    times: (experiment, gases, radius) => refilled(experiment, gases, { radius })
  }
}

/** Stretches the arena and all in it along x. */
function widened(experiment: Experiment, factor: number): Experiment {
  const { arena } = experiment
  const stretched = ([x, y]: Vector): Vector => [arena.origin[0] + factor * (x - arena.origin[0]), y]
  return withLists(
    { ...experiment, arena: { ...arena, width: factor * arena.width } },
    ['balls', ...FIXED_LISTS],
    (list) => thingsIn(experiment, list).map((thing) => withPointsMoved(list, thing, stretched))
  )
}

/** Fills the place of each gas afresh, at its temperature, with so many times its count or its radius. */
function refilled(experiment: Experiment, gases: readonly Gas[], { count = 1, radius = 1 }): Experiment {
  let filled = deleteObjects(experiment, { ...NOTHING, balls: new Set(indicesOf(gases)) })
  gases.forEach((gas, place) => {
    const balls = gas.indices.map((index) => experiment.balls[index])
    const { min, max } = boxOf(experiment, { balls: gas.indices })
    // Rounded as running sums, so that the kinds together come to the count that was asked for.
    const [before, after] = [place, place + 1].map((end) => Math.round(count * countOf(gases.slice(0, end))))
    if (after === before) return
    const { id, name, position, velocity, radius: own, ...alike } = balls[0]
    const made = fill(
      filled,
      { left: min[0], bottom: min[1], right: max[0], top: max[1] },
      {
        pattern: 'gas',
        count: after - before,
        radius: radius * leastRadius(balls),
        maxRadius: radius * largestRadius(balls),
        mass: alike.mass,
        temperature: temperatureOf(experiment, [gas]),
        seed: 1 + place
      }
    )
    filled = withFilled(filled, { ...made, balls: made.balls.map((ball) => ({ ...alike, ...ball })) })
  })
  return filled
}

/** `gas.count` is of all the gases together, and `gas.light.count` of one kind. */
function choicesIn(setup: Setup) {
  const all = gasesOf(setup)
  const named = all.length > 1 ? all.filter(({ kind }) => kind !== undefined) : []
  const subjects =
    all.length > 0
      ? [{ kind: undefined, gases: all }, ...named.map((gas) => ({ kind: gas.kind, gases: [gas] }))]
      : []
  return subjects.flatMap(({ kind, gases }) =>
    Object.entries(VARIED)
      .filter(([key]) => kind === undefined || key !== 'area')
      .map(([key, varied]) => ({ id: ['gas', kind, key].filter(Boolean).join('.'), kind, gases, varied }))
  )
}

export const isOfGas = (id: string): boolean => id.startsWith('gas.')

export const gasVariables = (setup: Setup): Variable[] =>
  choicesIn(setup).flatMap(({ id, kind, gases, varied: { label, unit, of } }) => {
    const value = of(setup, gases)
    return value ? { id, label: fullLabel(label, kind), unit, value: Number(value.toPrecision(12)) } : []
  })

export function withGasVariable(setup: Experiment, id: string, value: number, refuse: Refuse): Experiment {
  const choices = choicesIn(setup)
  if (choices.length === 0)
    refuse(`a gas has at least ${FEWEST_IN_A_GAS} balls of one kind, which move about a 2D arena.`)
  const { gases, varied } =
    choices.find((choice) => choice.id === id) ??
    refuse(`it must be one of ${choices.map((choice) => choice.id).join(', ')}.`)
  if (!(value > 0)) refuse('it must be above 0.')
  const now = varied.of(setup, gases) || refuse('the gas has none to begin with.')
  try {
    return varied.times(setup, gases, value / now)
  } catch (error) {
    if (error instanceof FillError) refuse(`at ${value}, ${error.message}`)
    throw error
  }
}
