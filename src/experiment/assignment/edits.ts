// A teacher's edits, as pure functions.
import type { Experiment, Setup } from '../experiment'
import { decadeOf, powerOfTen } from '../roundNumbers'
import { findResult } from '../sweep/results'
import { suggestRange, type Variable } from '../sweep/variables'
import { USUAL_TOLERANCE, type Assigned, type Assignment, type Collected, type Question } from './assignment'
import { canBeHidden, givenAt, shareField } from './givens'

export const NEW_ASSIGNMENT: Assignment = { text: '', vary: [], free: [], hidden: [], questions: [] }

export const withAssignment = (experiment: Experiment, change: Partial<Assignment>): Experiment => ({
  ...experiment,
  assignment: { ...experiment.assignment!, ...change }
})

/** A given that is asked for is hidden, or the student would read it off the screen. */
export function withQuestion(experiment: Experiment, question: Question): Experiment {
  const { questions, hidden, free } = experiment.assignment!
  const { result = '' } = question
  const hides =
    canBeHidden(experiment, result) &&
    ![...hidden, ...free].some((path) => shareField(experiment, path, result))
  return withAssignment(experiment, {
    questions: [...questions, question],
    hidden: hides ? [...hidden, result] : hidden
  })
}

/** `Find A’s velocity after the collision.`, from `Velocity after, A`. */
export function askingFor(setup: Setup, result: string): Question {
  const { label } = givenAt(setup, result) ?? findResult(setup, result)
  const [quantity, part = ''] = label.split(/, (.*)/)
  const axis = setup.physics.track ? undefined : /\.([xy])$/.exec(result)?.[1]
  const owner = axis ? part.replace(/ ?[xy]$/, '') : part
  const words = (quantity[0].toLowerCase() + quantity.slice(1))
    .replace(/^kE|KE/, 'kinetic energy')
    .replace(/ (before|after)$/, '$& the collision')
  const text = `Find ${axis ? `the ${axis} part of ` : ''}${owner ? `${owner}’s` : 'the'} ${words}.`
  return { text, result, tolerance: USUAL_TOLERANCE, points: 1, attempts: 3 }
}

/** About twenty round values near the present one. */
export function rangeAround(setup: Setup, given: Variable) {
  const { value = 0, unit } = given
  const isPlain = value !== 0 && unit !== '' && unit !== '°' && !/position|offset/.test(given.id)
  const ends = isPlain ? [0.75 * value, 1.5 * value] : suggestRange(setup, given)
  const [from, to] = [Math.min(...ends), Math.max(...ends)]
  const step = powerOfTen(decadeOf((to - from || 1) / 5))
  const round = (steps: number) => Number((steps * step).toPrecision(12)) + 0
  return {
    path: given.id,
    from: round(Math.ceil(from / step - 1e-9)),
    to: round(Math.floor(to / step + 1e-9)),
    step
  }
}

/** Without any, the file has no such key. */
export const withMarking = ({ marking, ...experiment }: Experiment, now: readonly Collected[]): Experiment =>
  now.length > 0 ? { ...experiment, marking: now } : experiment

export function withCollectedChanged(
  experiment: Assigned,
  change: (each: Collected) => Collected | undefined
) {
  return withMarking(experiment, experiment.marking?.flatMap((each) => change(each) ?? []) ?? [])
}
