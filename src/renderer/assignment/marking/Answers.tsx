import { kindOf, type Assigned } from '../../../experiment/assignment/assignment'
import { withCollectedChanged } from '../../../experiment/assignment/edits'
import { markOf, type Marked } from '../../../experiment/assignment/marking'
import { QuantityField } from '../../ui/QuantityField'
import { useUnits, useWorkspace } from '../../ui/useWorkspace'
import { Attempts } from '../Attempts'
import { useAssigned } from '../jobs'
import { rightAnswer } from '../words'
import type { Looked } from './MarksGrid'

/** The attempts behind a row or a column of the marks. Each has a field for the teacher's own mark. */
export function Answers({ marked, looked }: { marked: readonly Marked[]; looked: Looked }) {
  const { questions } = useAssigned().assignment
  const ofStudent =
    'student' in looked && marked.find(({ collected }) => collected.student === looked.student)
  const index = 'question' in looked ? looked.question : 0
  return (
    <section className="marking-answers" aria-label="Answers" tabIndex={0}>
      <h3>{ofStudent ? ofStudent.collected.student : `Question ${index + 1}`}</h3>
      <p className="hint">{ofStudent ? ofStudent.collected.file : questions[index].text}</p>
      {ofStudent
        ? questions.map((_, i) => <Answer key={i} of={ofStudent} index={i} isOfOneStudent />)
        : marked.map((each) => <Answer key={each.collected.student} of={each} index={index} />)}
    </section>
  )
}

function Answer({ of, index, isOfOneStudent }: { of: Marked; index: number; isOfOneStudent?: boolean }) {
  const { document } = useWorkspace()
  const { questions } = useAssigned().assignment
  const { collected } = of
  const [question, asked, mark] = [questions[index], of.key.questions[index], of.marks[index]]
  const heading = isOfOneStudent ? `Question ${index + 1}` : collected.student
  const right = rightAnswer(useUnits(), question, asked, true)
  const automatic = markOf(question, asked.solved, collected.answers[index]).points

  function override(points: number | null) {
    const marks = questions.map((_, i) => (i === index ? points : (collected.marks?.[i] ?? null)))
    const now = { ...collected, marks: marks.some((each) => each !== null) ? marks : undefined }
    return document.commit('change mark', (experiment) =>
      withCollectedChanged(experiment as Assigned, (each) => (each === collected ? now : each))
    )
  }
  return (
    <div className="marking-answer" role="group" aria-label={heading}>
      <div>
        <b>{heading}</b>
        {isOfOneStudent && <p className="hint">{asked.text}</p>}
        {mark.attempts.length > 0 ? <Attempts {...{ asked, mark }} tells="name" /> : <p>Not answered.</p>}
        {right && <p className="hint">Answer: {right}</p>}
      </div>
      <QuantityField
        label={`Mark, of ${question.points}`}
        value={mark.isByHand ? mark.points : undefined}
        placeholder={kindOf(question) === 'words' && automatic === undefined ? '' : String(automatic)}
        {...{ min: 0, max: question.points, step: 0.5 }}
        onCommit={override}
        onClear={() => override(null)}
      />
    </div>
  )
}
