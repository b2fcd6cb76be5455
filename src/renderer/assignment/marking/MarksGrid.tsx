import { outOf } from '../../../experiment/assignment/assignment'
import type { Mark, Marked } from '../../../experiment/assignment/marking'
import { summarise } from '../../../experiment/assignment/summary'
import { useAssigned } from '../jobs'

/** Whose answers are on show: all of one student's, or everyone's to one question. */
export type Looked = { readonly student: string } | { readonly question: number }

interface Props {
  marked: readonly Marked[]
  looked: Looked
  look(looked: Looked): void
}

const MOST_SLIPS = 2

function standingOf({ points, attempts, isByHand }: Mark, most: number) {
  if (points === undefined) return 'unmarked'
  if (attempts.length === 0 && !isByHand) return 'blank'
  return points === most ? 'full' : points > 0 ? 'part' : 'none'
}

/** Students against questions. */
export function MarksGrid({ marked, looked, look }: Props) {
  const { assignment } = useAssigned()
  const { questions } = assignment
  const summaries = summarise(assignment, marked)
  const opener = (label: string, what: Looked) => (
    <button
      className="one-line"
      aria-pressed={JSON.stringify(what) === JSON.stringify(looked)}
      onClick={() => look(what)}
    >
      {label}
    </button>
  )
  return (
    <div className="results-table marking-grid" tabIndex={0} role="group" aria-label="The class">
      <table aria-label="Marks">
        <thead>
          <tr>
            <th scope="col">Student</th>
            {questions.map((_, question) => (
              <th scope="col" key={question}>
                {opener(`Q${question + 1}`, { question })}
              </th>
            ))}
            <th scope="col">Out of {outOf(assignment)}</th>
          </tr>
          <tr>
            <th scope="row">Share right</th>
            {summaries.map(({ shareRight }, i) => (
              <td key={i}>{shareRight === undefined ? '–' : `${Math.round(100 * shareRight)}%`}</td>
            ))}
            <td />
          </tr>
          <tr>
            <th scope="row">Commonest slips</th>
            {summaries.map(({ slips }, i) => (
              <td key={i}>
                {slips.slice(0, MOST_SLIPS).map(({ name, count }) => (
                  <div key={name}>
                    {name} ({count})
                  </div>
                ))}
              </td>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {marked.map(({ collected: { student }, marks, points }) => (
            <tr key={student} onClick={() => look({ student: student! })}>
              <th scope="row">{opener(student!, { student: student! })}</th>
              {marks.map((mark, i) => {
                const standing = standingOf(mark, questions[i].points)
                return (
                  <td key={i}>
                    <span data-standing={standing} title={mark.isByHand ? 'Your mark' : undefined}>
                      {standing === 'unmarked' ? 'To mark' : standing === 'blank' ? '–' : mark.points}
                      {mark.isByHand && '*'}
                    </span>
                  </td>
                )
              })}
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
