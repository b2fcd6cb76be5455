// The keys of an assignment, of a student's answers, and of a teacher's marking.
import * as z from 'zod'
import * as limits from '../assignment/limits'
import { MAX_LABEL_LENGTH, MAX_MASS } from '../limits'
import { flag, label, list, number, object, text, whole } from './fields'
import { setupSchema } from './setup'

const { MAX_ATTEMPTS, MAX_CHOICES, MAX_PATHS, MAX_POINTS, MAX_QUESTIONS, MAX_WORDS } = limits

const PATH = { error: 'a path in quotes, such as "balls.A.mass"' }
const PATHS = { error: `a list of at most ${MAX_PATHS} paths, such as ["balls.A.mass"]` }
const path = (params: { error: string }) =>
  z
    .string(params)
    .min(1)
    .max(3 * MAX_LABEL_LENGTH)
const paths = z.array(path(PATHS), PATHS).max(MAX_PATHS).default([])
const value = number({ min: -MAX_MASS, max: MAX_MASS })

export const variationSchema = object({
  path: path(PATH).describe('What differs between students, as for carom sweep --vary.'),
  from: value.describe('Its least value.'),
  to: value.describe('Its greatest value.'),
  step: number({ positive: true, max: MAX_MASS }).describe(
    'A student gets from, plus a whole number of these.'
  )
})

const CHOICES = { error: `a list of 2 to ${MAX_CHOICES} texts in quotes` }

export const questionSchema = object({
  text: text(MAX_WORDS).describe('Its words. A path or a result in braces stands for the student’s value.'),
  result: path(PATH).optional().describe('The number that it asks for: a result of carom sweep, or a path.'),
  tolerance: number({ min: 0, max: 1 }).optional().describe('A share of the right answer. By default 0.02.'),
  choices: z
    .array(z.string(CHOICES).max(MAX_WORDS), CHOICES)
    .min(2)
    .max(MAX_CHOICES)
    .optional()
    .describe('For multiple choice. With neither these nor a result, the answer is free text.'),
  correct: whole(1).optional().describe('The number of the right choice, from 1.'),
  points: number({ min: 0, max: MAX_POINTS }).default(1).describe('What a right answer earns.'),
  attempts: z
    .int({ error: `a whole number from 1 to ${MAX_ATTEMPTS}` })
    .min(1)
    .max(MAX_ATTEMPTS)
    .optional()
    .describe('How many a student has. By default there is no limit.'),
  afterRun: flag.optional().describe('Put it only once the run is open.')
})

const edition = label.optional().describe('A digest of what the answers follow from. Carom writes it.')

export const assignmentSchema = object({
  text: text(MAX_WORDS).optional().describe('What stands above the questions, in place of the notes.'),
  vary: list(variationSchema, MAX_PATHS, 'ranges').default([]).describe('What differs between students.'),
  free: paths.describe('What a student may change. The rest is locked.'),
  hidden: paths.describe('What a student is not told until the run is open.'),
  questions: list(questionSchema, MAX_QUESTIONS, 'questions').default([]).describe('In order.'),
  edition,
  setup: setupSchema.optional().describe('In a student’s copy, the teacher’s set-up. Carom writes it.')
})

const ATTEMPTS = { error: `a list of numbers, or of texts of at most ${MAX_WORDS} characters` }

export const attemptsSchema = z
  .array(z.union([z.number(ATTEMPTS), z.string(ATTEMPTS).max(MAX_WORDS)], ATTEMPTS), ATTEMPTS)
  .max(MAX_QUESTIONS * MAX_ATTEMPTS)

const answering = {
  student: label.optional().describe('The name that their numbers follow from.'),
  answers: list(attemptsSchema, MAX_QUESTIONS, 'lists of attempts')
    .default([])
    .describe('For each question, its attempts: in SI, or a choice’s number, or text. The last counts.'),
  time: label.optional().describe('When it was handed in, in ISO 8601.')
}

export const handInSchema = object({
  ...answering,
  opened: flag.optional().describe('Whether the student has seen the run.')
})

const MARKS = { error: `a list of numbers from 0 to ${MAX_POINTS}, or nulls` }

export const collectedSchema = object({
  file: text(1000).describe('Where it came from.'),
  ...answering,
  title: text(MAX_LABEL_LENGTH).optional().describe('Of the assignment that it answers.'),
  edition,
  problem: text(1000).optional().describe('Why it could not be read.'),
  marks: z
    .array(z.number(MARKS).min(0).max(MAX_POINTS).nullable(), MARKS)
    .max(MAX_QUESTIONS)
    .optional()
    .describe('The teacher’s own mark for each question, or null.'),
  counts: flag.optional().describe('Mark it, though it is out of date or the student has another.')
})
