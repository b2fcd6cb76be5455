// An assignment has three lives, all of them a Carom file: the teacher's, which has no `handIn`; the hand-out,
// whose `handIn` has no student yet; and a student's copy. `schema/assignment.ts` says what each key means.
import { sum } from '../collections'
import type { Experiment, Setup } from '../experiment'
import type * as schemas from '../schema/assignment'
import type { FromSchema } from '../schema/fields'
import { identified } from '../setup/ids'

export interface Schoolwork {
  readonly assignment?: Assignment
  readonly handIn?: HandIn
  /** The hand-ins that a teacher has collected. They hold names, so they never go out with an assignment. */
  readonly marking?: readonly Collected[]
}

/** Only what is handed out has an `edition`, and the teacher's `setup`. */
export interface Assignment extends Omit<FromSchema<typeof schemas.assignmentSchema>, 'setup'> {
  readonly vary: readonly Variation[]
  readonly questions: readonly Question[]
  readonly setup?: Setup
}

export type Variation = FromSchema<typeof schemas.variationSchema>

/** It asks for a number if it has a `result`, for a choice if it has `choices`, and otherwise for words. */
export type Question = FromSchema<typeof schemas.questionSchema>

export type Answer = number | string

/** Once it is `opened`, the questions that come before the run are over. */
export interface HandIn extends FromSchema<typeof schemas.handInSchema> {
  readonly answers: readonly (readonly Answer[])[]
}

/** One file or code that was given for marking. It has a `student`, or else a `problem`. */
export interface Collected extends FromSchema<typeof schemas.collectedSchema> {
  readonly answers: HandIn['answers']
}

export type Assigned = Experiment & { readonly assignment: Assignment }

export const USUAL_TOLERANCE = 0.02

export const kindOf = ({ result, choices }: Question): 'number' | 'choice' | 'words' =>
  result !== undefined ? 'number' : choices ? 'choice' : 'words'

export const isTeachers = (experiment: Experiment): experiment is Assigned =>
  experiment.assignment !== undefined && !experiment.handIn

/** Until a student has answered, nothing may be run or worked out for them. */
export const isSealed = ({ assignment, handIn }: Schoolwork): boolean =>
  assignment !== undefined && handIn !== undefined && !handIn.opened

/** What every student's numbers are dealt from. */
export const teachersSetup = (experiment: Assigned): Setup =>
  experiment.assignment.setup ? identified(experiment.assignment.setup) : experiment

export const outOf = ({ questions }: Assignment): number => total(questions.map(({ points }) => points))

/** Three marks of 0.1 come to 0.3. */
export const total = (points: readonly number[]): number => Number(sum(points).toPrecision(12))
