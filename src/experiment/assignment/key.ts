// The right answers for one set-up, found by running it as a sweep would.
import { magnitude } from '../../physics/vector'
import { largestRadius, massOf, topSpeed, type Setup } from '../experiment'
import { ExperimentError, orFault } from '../fault'
import { MOMENTUM, SPEED } from '../quantities/quantity'
import { isPathAlongY, UNITS, unitsOf, type Units } from '../shownUnits'
import { usualEnd } from '../sweep/plan'
import { findResult, resultsOf, type Result } from '../sweep/results'
import { runOnce } from '../sweep/takeReading'
import type { Assigned, Assignment } from './assignment'
import { dealtTo } from './deal'
import { givenAt, MOST_OFFERED } from './givens'
import type { Solved } from './judge'
import { quotedIn, textsOf, withQuotes } from './quotes'

/** An assignment as one student gets it: in words that quote their numbers, and with their answers. */
export interface Key {
  readonly text: string
  readonly questions: readonly { text: string; choices?: readonly string[]; solved?: Solved }[]
  readonly collides: boolean
}

/** Throws an `ExperimentError` if the set-up cannot start, or lacks something that is asked for or quoted. */
export function keyOf(
  assignment: Assignment,
  setup: Setup,
  { withSlips = true, units = UNITS.si } = {}
): Key {
  const { text = '', questions } = assignment
  const asked = questions.flatMap(({ result }) => result ?? [])
  const needed = [...new Set([...asked, ...quotedIn([text, ...questions.flatMap(textsOf)])])]
  const results = new Map(needed.filter((id) => !givenAt(setup, id)).map((id) => [id, findResult(setup, id)]))
  const known = resultsOf(setup, setup.balls.slice(0, MOST_OFFERED))
  const kinOf = (result: Result) =>
    known.filter(({ key, atEnd }) => key === result.key && atEnd === result.atEnd)
  const speeds = known.filter(({ key }) => key === 'speedAfter')

  // What is needed comes first, since a reading explains the first result that it lacks.
  const wanted = [...results.values()]
  // What is only quoted has no slips, and may take a whole run to read.
  const judged = asked.flatMap((id) => results.get(id) ?? [])
  const { values, gap } = read(setup, [...wanted, ...judged.flatMap(kinOf), ...speeds])
  if (wanted.some(({ id }) => !values.has(id))) throw new ExperimentError(gap!)
  const ifElastic = withSlips && judged.length > 0 ? readIfElastic(setup, judged) : undefined
  const valuesOf = (some: readonly Result[]) => some.flatMap(({ id }) => values.get(id) ?? [])
  const fastest = Math.max(topSpeed(setup.balls), ...valuesOf(speeds))

  function solve(id: string): Solved {
    const result = results.get(id)
    const { label, unit } = result ?? givenAt(setup, id)!
    const value = result ? values.get(result.id)! : givenAt(setup, id)!.value
    const kin = result ? kinOf(result) : []
    const usual = sizeIn(unit, setup, fastest)
    const largest = Math.max(Math.abs(value), ...valuesOf(kin).map(Math.abs))
    const others = result
      ? valuesOf(kin.filter(({ ball, axis }) => ball !== result.ball && axis === result.axis))
      : ofOtherBalls(setup, id)
    return {
      ...{ id, label, unit, value, others },
      size: unit === '°' || largest <= NOTHING_BESIDE * usual ? usual : largest,
      elastic: result && ifElastic?.get(result.id)
    }
  }

  const fill = (words: string) =>
    withQuotes(words, (id) => written(units, solve(id), results.has(id) ? 4 : 10))
  return {
    text: fill(text),
    questions: questions.map(({ text, choices, result }) => ({
      text: fill(text),
      choices: choices?.map(fill),
      solved: result === undefined ? undefined : solve(result)
    })),
    collides: valuesOf(speeds).length > 0
  }
}

/** A student's key, or else why they can have none. */
export function keyFor(experiment: Assigned, student: string): Key | string {
  const { assignment } = experiment
  const key = orFault(() => keyOf(assignment, dealtTo(experiment, student), { units: unitsOf(experiment) }))
  return key instanceof ExperimentError ? key.message : key
}

function read(setup: Setup, results: readonly Result[]) {
  const reading = runOnce({ results, until: usualEnd(setup) }, setup)
  const found = reading.results.flatMap((value, i) =>
    value === null ? [] : [[results[i].id, value] as const]
  )
  return { values: new Map(found), gap: reading.gap }
}

/** What a student gets who takes it that no energy is lost. */
function readIfElastic(setup: Setup, results: readonly Result[]): Map<string, number> | undefined {
  const { physics, balls } = setup
  if (!physics.stick && balls.every(({ restitution = physics.restitution }) => restitution === 1)) return
  const elastic = {
    ...setup,
    physics: { ...physics, stick: false, restitution: 1 },
    balls: balls.map(({ restitution, ...ball }) => ball)
  }
  const reading = orFault(() => read(elastic, results))
  return reading instanceof ExperimentError ? undefined : reading.values
}

/** The same given of each other ball. */
function ofOtherBalls(setup: Setup, path: string): number[] {
  const balls = setup.balls.slice(0, MOST_OFFERED).map(({ name }) => `balls.${name}.`)
  const own = balls.find((start) => path.startsWith(start))
  const others = own ? balls.filter((start) => start !== own) : []
  return others.flatMap((start) => givenAt(setup, start + path.slice(own!.length))?.value ?? [])
}

/** A quantity that is nowhere above this share of what the scene could give it is zero. */
const NOTHING_BESIDE = 1e-6

/** How large a quantity of this unit could be here. */
function sizeIn(unit: string, { balls, physics }: Setup, fastest: number): number {
  const sum = (of: (mass: number, speed: number) => number) =>
    balls.reduce((sum, ball) => sum + of(massOf(ball, physics), magnitude(ball.velocity)), 0)
  const sizes: Partial<Record<string, number>> = {
    [SPEED]: fastest,
    [MOMENTUM]: sum((mass, speed) => mass * speed) || sum((mass) => mass * fastest),
    J: sum((mass, speed) => (mass * speed * speed) / 2) || sum((mass) => (mass * fastest * fastest) / 2),
    m: largestRadius(balls),
    'rad/s': fastest / largestRadius(balls),
    '°': 90,
    '%': 100,
    '': 1
  }
  return sizes[unit] ?? 0
}

/** With a minus sign, and a space at which no line breaks. */
function written(units: Units, solved: Solved, digits: number): string {
  const { unit, show } = units.of(solved.unit, isPathAlongY(solved.id))
  const number = String(Number(show(solved.value).toPrecision(digits))).replaceAll('-', '−')
  return unit === '' || unit === '°' ? number + unit : `${number}\u00a0${unit}`
}
