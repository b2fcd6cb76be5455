// Reading, checking and writing the keys `assignment`, `handIn` and `marking`.
import type * as z from 'zod'
import { faultAt } from '../fault'
import { block, fields, literal, setupEntry, unlessEmpty } from '../fileText'
import { setupAt } from '../lab/readKeptWork'
import * as schemas from '../schema/assignment'
import { parseAt, parseItemsAt } from '../schema/parseAt'
import { asWritten, identified } from '../setup/ids'
import { formatCount } from '../wording'
import type { Assignment, Collected, HandIn, Question, Schoolwork, Variation } from './assignment'
import { MAX_STEPS } from './limits'

/** As the file's schema leaves them, with the items of their lists still unchecked. */
interface Outline {
  readonly assignment?: z.output<typeof schemas.assignmentSchema>
  readonly handIn?: z.output<typeof schemas.handInSchema>
  readonly marking?: readonly unknown[]
}

/** Throws an `ExperimentError` for the first fault. A path that leads nowhere is none: the teacher can mend that. */
export function readSchoolwork(file: Outline): Schoolwork {
  const { assignment, handIn, marking } = file
  if (!assignment && (handIn || marking))
    throw faultAt(file, [handIn ? 'handIn' : 'marking'], 'needs an "assignment" beside it.')
  // A copy's own set-up may have stand-ins, or the student's changes.
  if (assignment && handIn && !assignment.setup && assignment.hidden.length + assignment.free.length > 0)
    throw faultAt(file, ['assignment', 'setup'], 'is missing. Make a student’s copy with carom assign.')
  const setup = assignment?.setup && asWritten(setupAt(file, ['assignment', 'setup'], assignment.setup))
  return {
    ...(assignment && { assignment: { ...assignment, ...readLists(assignment), ...(setup && { setup }) } }),
    ...(handIn && { handIn: readHandIn(file) }),
    ...(marking && { marking: readMarking(file) })
  } as Schoolwork
}

/** What an edit can get wrong. What it shares with the sound experiment that it came from is not checked again. */
export function checkSchoolwork(work: Schoolwork, sound?: Schoolwork): void {
  if (work.assignment && work.assignment !== sound?.assignment) readLists(work.assignment)
  if (work.handIn && work.handIn !== sound?.handIn) readHandIn(work)
  if (work.marking && work.marking !== sound?.marking) readMarking(work)
}

const withAnswers = <Some extends object>(some: Some) => ({
  ...some,
  answers: parseItemsAt(schemas.attemptsSchema, some, ['answers'])
})

export const readHandIn = (file: unknown): HandIn =>
  withAnswers(parseAt(schemas.handInSchema, file, ['handIn']))

const readMarking = (file: unknown): Collected[] =>
  parseItemsAt(schemas.collectedSchema, file, ['marking']).map(withAnswers)

function readLists(assignment: object): { vary: Variation[]; questions: Question[] } {
  const vary = parseItemsAt(schemas.variationSchema, assignment, ['vary'])
  const questions = parseItemsAt(schemas.questionSchema, assignment, ['questions'])
  vary.forEach(({ from, to, step }, index) => {
    if (to < from)
      throw faultAt(assignment, ['vary', index, 'to'], `is ${to}. It must be at least its "from", ${from}.`)
    if ((to - from) / step > MAX_STEPS)
      throw faultAt(
        assignment,
        ['vary', index, 'step'],
        `is ${step}. It must give at most ${formatCount(MAX_STEPS)} values.`
      )
  })
  questions.forEach(({ result, choices, correct }, index) => {
    if (result !== undefined && choices)
      throw faultAt(assignment, ['questions', index], 'must have a result or choices, not both.')
    if (choices ? !(correct! <= choices.length) : correct !== undefined)
      throw faultAt(
        assignment,
        ['questions', index, 'correct'],
        'must be the number of one of its choices, from 1.'
      )
  })
  return { vary, questions }
}

function assignmentText({ text, vary, free, hidden, questions, edition, setup }: Assignment): string {
  const entries = [
    ...fields({ text }),
    ...unlessEmpty('vary', '[]', vary.map(literal), 2),
    ...fields({ free: free.length > 0 ? free : undefined, hidden: hidden.length > 0 ? hidden : undefined }),
    ...unlessEmpty('questions', '[]', questions.map(literal), 2),
    ...fields({ edition }),
    ...(setup ? [setupEntry(identified(setup), 2)] : [])
  ]
  return block('{', entries, '}', 1)
}

export const schoolworkEntries = ({ assignment, handIn, marking }: Schoolwork): string[] => [
  ...(assignment ? [`"assignment": ${assignmentText(assignment)}`] : []),
  ...(handIn ? [`"handIn": ${block('{', fields(handIn), '}', 1)}`] : []),
  ...unlessEmpty('marking', '[]', marking?.map(literal))
]
