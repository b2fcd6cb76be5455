// An assignment has three lives, all of them a Carom file: the teacher's, which has no `handIn`; the hand-out,
// whose `handIn` has no student yet; and a student's copy.
import type { Experiment, Setup } from '../experiment'
import { identified } from '../setup/ids'

export interface Schoolwork {
  readonly assignment?: Assignment
  readonly handIn?: HandIn
  /** The hand-ins that a teacher has collected. They hold names, so they never go out with an assignment. */
  readonly marking?: readonly Collected[]
}

export interface Assignment {
  /** What stands above the questions. With it, the teacher's notes do not go out. */
  readonly text?: string
  readonly vary: readonly Variation[]
  /** The paths of the values that a student may change, and of those that they are not told. */
  readonly free: readonly string[]
  readonly hidden: readonly string[]
  readonly questions: readonly Question[]
  /** These two are in what is handed out: a digest of all that the answers follow from, and the teacher's set-up. */
  readonly edition?: string
  readonly setup?: Setup
}

export interface Variation {
  readonly path: string
  readonly from: number
  readonly to: number
  readonly step: number
}

/** It asks for a number if it has a `result`, for a choice if it has `choices`, and otherwise for words. */
export interface Question {
  readonly text: string
  readonly result?: string
  readonly tolerance?: number
  readonly choices?: readonly string[]
  /** Counted from 1, as a student's choice is. */
  readonly correct?: number
  readonly points: number
  /** By default, any number. */
  readonly attempts?: number
  /** It is put only once the run is open. */
  readonly afterRun?: boolean
}

export type Answer = number | string

export interface HandIn {
  readonly student?: string
  /** The attempts at each question, in order. */
  readonly answers: readonly (readonly Answer[])[]
  /** Whether the student has seen the run, which ends the questions that come before it. */
  readonly opened?: boolean
  /** When it was handed in, in ISO 8601. */
  readonly time?: string
}

/** One file or code that was given for marking. It has a `student`, or else a `problem`. */
export interface Collected extends Omit<HandIn, 'opened'> {
  readonly file: string
  readonly title?: string
  readonly edition?: string
  readonly problem?: string
  /** The teacher's own mark for each question, or null. */
  readonly marks?: readonly (number | null)[]
  /** The teacher wants it marked, though it is out of date or the student has another. */
  readonly counts?: boolean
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
export const total = (points: readonly number[]): number =>
  Number(points.reduce((sum, each) => sum + each, 0).toPrecision(12))
