// How answers and givens are written, in the panels and on paper.
import { kindOf, type Answer, type Question } from '../../experiment/assignment/assignment'
import { marginOf, type Solved } from '../../experiment/assignment/judge'
import type { Key } from '../../experiment/assignment/key'
import { counted } from '../../experiment/wording'
import { formatSetting, formatShort, withUnit } from '../numbers/formatNumber'

/** A question in one student's words. */
export type Asked = Key['questions'][number]

const inUnit = (number: string, unit = '') => withUnit(number, unit).trim()

export const writtenAnswer = ({ solved, choices }: Asked, answer: Answer): string =>
  typeof answer === 'string'
    ? answer
    : choices
      ? `${answer}. ${choices[answer - 1] ?? ''}`
      : inUnit(formatSetting(answer), solved?.unit)

export const writtenValue = ({ value, unit }: Solved): string => inUnit(formatShort(value, 4), unit)

export const withMargin = (question: Question, solved: Solved): string =>
  inUnit(`${formatShort(solved.value, 4)} ± ${formatShort(marginOf(question, solved), 2)}`, solved.unit)

/** Undefined for an answer in words. A teacher is told the margin too. */
export function rightAnswer(question: Question, asked: Asked, forTeacher = false): string | undefined {
  const { solved } = asked
  if (solved) return forTeacher ? withMargin(question, solved) : writtenValue(solved)
  if (kindOf(question) === 'choice') return writtenAnswer(asked, question.correct!)
}

export const pointsIn = ({ points }: Pick<Question, 'points'>): string => counted(points, 'point')
