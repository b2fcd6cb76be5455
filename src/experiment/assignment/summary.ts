// The class's marks, question by question, and as a table for a gradebook.
import { groupBy } from '../collections'
import type { Row } from '../tables/csv'
import { counted } from '../wording'
import { kindOf, outOf, type Assignment } from './assignment'
import { SLIPS } from './judge'
import type { Marked, Marks } from './marking'

interface Summary {
  /** The share with full points. Undefined while some answers wait for the teacher. */
  readonly shareRight: number | undefined
  /** How many students made each slip or wrong choice in any attempt, the commonest first. */
  readonly slips: readonly { readonly name: string; readonly count: number }[]
}

export const summarise = ({ questions }: Assignment, marked: readonly Marked[]): Summary[] =>
  questions.map((question, index) => {
    const marks = marked.map((each) => each.marks[index])
    const isKnown = marks.length > 0 && marks.every(({ points }) => points !== undefined)
    const right = marks.filter(({ points, isByHand, attempts }) =>
      isByHand ? points === question.points : attempts.at(-1)?.verdict?.isRight
    )
    const made = marks.flatMap(({ attempts }) => [
      ...new Set(
        attempts.flatMap(({ answer, verdict }) => {
          if (verdict?.slip) return SLIPS[verdict.slip].name
          return kindOf(question) === 'choice' && !verdict?.isRight ? `Choice ${answer}` : []
        })
      )
    ])
    const slips = Array.from(groupBy(made, String), ([name, { length }]) => ({ name, count: length }))
    return {
      shareRight: isKnown ? right.length / marks.length : undefined,
      slips: slips.sort((a, b) => b.count - a.count)
    }
  })

export const unmarkedIn = ({ marks }: Marked): number =>
  marks.filter(({ points }) => points === undefined).length

/** What was set aside comes last. It has nothing under Student, so that a gradebook does not take it for a mark. */
export const marksTable = (assignment: Assignment, { marked, setAside }: Marks): Row[] => [
  ['Student', 'Points', 'Out of', ...assignment.questions.map((_, i) => `Q${i + 1}`), 'File', 'Note'],
  ...marked.map((each) => [
    ...[each.collected.student, each.points, outOf(assignment)],
    ...each.marks.map(({ points }) => points),
    each.collected.file,
    unmarkedIn(each) > 0 ? `${counted(unmarkedIn(each), 'answer')} still to be marked by hand.` : undefined
  ]),
  ...setAside.map(({ collected: { student, file }, reason }) => [
    ...Array<undefined>(3 + assignment.questions.length).fill(undefined),
    file,
    `Not marked${student ? ` (${student})` : ''}. ${reason}`
  ])
]
