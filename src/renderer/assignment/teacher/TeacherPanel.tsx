import { ClipboardCheck, Crosshair, Eye, Share, Trash2, type LucideIcon } from 'lucide-react'
import { useEffect, useMemo, useRef } from 'react'
import { isTeachers, outOf, type Question } from '../../../experiment/assignment/assignment'
import { askingFor, withQuestion } from '../../../experiment/assignment/edits'
import { flawsIn } from '../../../experiment/assignment/flaws'
import { MAX_QUESTIONS } from '../../../experiment/assignment/limits'
import { SETUP_KEYS, setupOf } from '../../../experiment/experiment'
import { counted } from '../../../experiment/wording'
import { splitNotes } from '../../run/splitNotes'
import { Button } from '../../ui/Button'
import { Trouble } from '../../ui/Trouble'
import { useRunExperiment, useWorkspace } from '../../ui/useWorkspace'
import { useAssigned, useJob, type Job } from '../jobs'
import { asPoints } from '../words'
import { changeAssignment, offeredIn } from './editing'
import { Picker } from './Picker'
import { QuestionEditor } from './QuestionEditor'
import { QuotingField } from './QuotingField'
import { ValuesEditor } from './ValuesEditor'

const BLANKS: Record<string, Question> = {
  'Multiple choice': { text: '', choices: ['', ''], correct: 1, points: 1, attempts: 1 },
  'Free text': { text: '', points: 1 }
}

export function TeacherPanel() {
  const workspace = useWorkspace()
  const { app, dialog, document, run } = workspace
  const experiment = useAssigned()
  const { assignment, marking, notes } = experiment
  const { questions, text = splitNotes(notes).task } = assignment
  const solved = useOwnAnswers()
  const steady = useRunExperiment()
  const flaws = useMemo(
    () => (isTeachers(steady) && steady.assignment.questions.length > 0 ? flawsIn(steady) : []),
    [steady]
  )

  // A new question comes last, where it may be out of sight; and so does one that was pointed at in another tab.
  const footer = useRef<HTMLElement>(null)
  useEffect(() => {
    if (document.state.past.at(-1)?.label === 'add question')
      footer.current!.scrollIntoView({ block: 'nearest' })
  }, [document, questions.length])

  function add(id: string): void {
    const question = BLANKS[id] ?? askingFor(experiment, id)
    document.edit('add question', (e) => withQuestion(e, question))
  }
  function offered() {
    const { Given, ...results } = offeredIn(experiment)
    return { 'With no number': Object.keys(BLANKS).map((id) => ({ id, label: id })), ...results, Given }
  }
  function point(): void {
    run.reset()
    run.stepCollision(1)
    app.layout.setDock('side', { tab: 'explain' })
  }
  function opener(open: 'preview' | 'handOut' | 'marking', label: string, icon: LucideIcon) {
    function show(): void {
      run.pause()
      dialog.replace({ open })
    }
    return <Button {...{ label, icon }} variant="outline" isDisabled={!questions.length} onPress={show} />
  }
  return (
    <div className="side-tab assignment-panel">
      <div className="row assignment-actions">
        {opener('preview', 'Preview…', Eye)}
        {opener('handOut', 'Hand out…', Share)}
        {opener('marking', marking ? `Mark (${marking.length})…` : 'Mark…', ClipboardCheck)}
      </div>
      <Trouble reasons={flaws} />
      <QuotingField
        label="Introduction"
        placeholder="What students read above the questions. Your notes stay with you."
        value={text}
        onChange={(text) =>
          changeAssignment(workspace, 'change introduction', () => ({ text }), 'introduction')
        }
      />
      <ValuesEditor />
      {questions.map((question, index) => (
        <QuestionEditor key={index} {...{ index, question }} solved={solved?.get(question.result!)} />
      ))}
      {questions.length < MAX_QUESTIONS && (
        <div className="row assignment-actions">
          <Picker label="Add a question" variant="outline" offered={offered} onPick={add} />
          <Button
            label="Point at a result"
            tooltip="Choose a number in Explain’s table"
            icon={Crosshair}
            onPress={point}
          />
        </div>
      )}
      <footer ref={footer}>
        <p>
          {counted(questions.length, 'question')}, {asPoints(outOf(assignment))}
        </p>
        <Button
          label="Remove assignment"
          icon={Trash2}
          ignoresDoubleClick
          onPress={() => document.edit('remove assignment', ({ assignment, marking, ...rest }) => rest)}
        />
      </footer>
    </div>
  )
}

/** What each question comes to in the teacher's own set-up. It is worked out again only when that can change. */
function useOwnAnswers() {
  const steady = useRunExperiment()
  const asked = steady.assignment?.questions.flatMap(({ result }) => result ?? []).join('\n')
  const job = useMemo(
    () =>
      asked
        ? async (worker: Parameters<Job<unknown>>[0]) => {
            const results = asked.split('\n')
            const found = await worker.solveEach(setupOf(steady), results)
            return new Map(results.map((result, i) => [result, found[i]]))
          }
        : undefined,
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Typing a question's words leaves these as they are.
    [asked, ...SETUP_KEYS.map((key) => steady[key])]
  )
  return useJob(job).value
}
