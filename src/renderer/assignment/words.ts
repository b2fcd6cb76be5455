// How answers and givens are written, in the panels and on paper.
import {
  kindOf,
  outOf,
  total,
  type Answer,
  type Assigned,
  type Question
} from '../../experiment/assignment/assignment'
import { marginOf, type Solved } from '../../experiment/assignment/judge'
import type { Key } from '../../experiment/assignment/key'
import { markOf } from '../../experiment/assignment/marking'
import { isPathAlongY, type Units } from '../../experiment/shownUnits'
import type { Variable } from '../../experiment/sweep/variables'
import { counted } from '../../experiment/wording'
import { formatSetting, formatShort, withUnit } from '../numbers/formatNumber'
import { splitNotes } from '../run/splitNotes'

/** A question in one student's words. */
export type Asked = Key['questions'][number]

export function writtenGiven(units: Units, { id, unit, value }: Omit<Variable, 'label'>): string {
  const shown = units.of(unit, isPathAlongY(id))
  return withUnit(formatSetting(shown.show(value!)), shown.unit).trim()
}

export function writtenAnswer(units: Units, { solved, choices }: Asked, answer: Answer): string {
  if (typeof answer === 'string') return answer
  if (solved) return writtenGiven(units, { ...solved, value: answer })
  return choices ? `${answer}. ${choices[answer - 1] ?? ''}` : String(answer)
}

/** Given its question, with the margin that this allows. */
export function writtenValue(units: Units, solved: Solved, question?: Question): string {
  const { unit, show } = units.of(solved.unit, isPathAlongY(solved.id))
  const margin = question ? ` ± ${formatShort(Math.abs(show(marginOf(question, solved))), 2)}` : ''
  return withUnit(formatShort(show(solved.value), 4) + margin, unit).trim()
}

/** Undefined for an answer in words. A teacher is told the margin too. */
export function rightAnswer(units: Units, question: Question, asked: Asked, forTeacher = false) {
  if (asked.solved) return writtenValue(units, asked.solved, forTeacher ? question : undefined)
  if (kindOf(question) === 'choice') return writtenAnswer(units, asked, question.correct!)
}

export const asPoints = (count: number): string => counted(count, 'point')

/** Such as `3 of 5 points`. Words that are yet to be marked count for none. */
export function earnedIn({ assignment, handIn }: Assigned, key: Key): string {
  const earned = assignment.questions.map(
    (each, i) => markOf(each, key.questions[i].solved, handIn!.answers[i]).points ?? 0
  )
  return `${total(earned)} of ${asPoints(outOf(assignment))}`
}

/** Without words of its own, an assignment opens with the task in the notes. */
export const introductionOf = ({ assignment, notes }: Assigned, key: Key) =>
  assignment.text === undefined ? splitNotes(notes).task : key.text
