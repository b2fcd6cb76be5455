import { Eye, Send, SkipForward } from 'lucide-react'
import { useEffect, useMemo, useState } from 'react'
import { kindOf, outOf } from '../../../experiment/assignment/assignment'
import { isSettled } from '../../../experiment/assignment/judge'
import type { Key } from '../../../experiment/assignment/key'
import { counted, listed } from '../../../experiment/wording'
import { Button } from '../../ui/Button'
import { Section } from '../../ui/Section'
import { Trouble } from '../../ui/Trouble'
import { useWorkspace } from '../../ui/useWorkspace'
import { useAssigned, useKeys } from '../jobs'
import { asPoints, earnedIn, introductionOf } from '../words'
import { Working } from '../Working'
import { Answering } from './answering'
import { Givens } from './Givens'
import { QuestionCard } from './QuestionCard'
import { SubmitField } from './SubmitField'

export function StudentPanel({ isPreview }: { isPreview?: boolean }) {
  const { app, document } = useWorkspace()
  const answering = useMemo(
    () => new Answering(document, isPreview ? undefined : app.host.settings),
    [app, document, isPreview]
  )
  useEffect(() => answering.recall(), [answering])
  const { assignment, handIn } = useAssigned()
  const { student, answers, opened } = handIn!
  if (student === undefined)
    return (
      <div className="side-tab assignment-panel">
        <p>
          This assignment has {counted(assignment.questions.length, 'question')}, for{' '}
          {asPoints(outOf(assignment))}.{assignment.vary.length > 0 && ' Your numbers follow from your name.'}
        </p>
        <SubmitField label="Your name" action="Start" onSubmit={(name) => answering.begin(name)} />
        <p className="hint">It stays on this computer until you hand in.</p>
      </div>
    )
  const mayRename = !isPreview && !opened && answers.flat().length === 0
  return (
    <div className="side-tab assignment-panel">
      <div className="row">
        <h2>{student}</h2>
        {mayRename && <Button label="Change name" onPress={() => answering.begin(undefined)} />}
      </div>
      <Sheet {...{ answering, isPreview }} />
    </div>
  )
}

function Sheet({ answering, isPreview }: { answering: Answering; isPreview?: boolean }) {
  const { dialog } = useWorkspace()
  const copy = useAssigned()
  const { student = '', answers, opened = false } = copy.handIn!
  const { value: keys, ...job } = useKeys([student])
  const key = keys?.get(student)
  if (!key) return <Working label="Working out your numbers" {...job} />
  if (typeof key === 'string')
    return <Trouble reasons={[`These numbers do not work, so tell your teacher. ${key}`]} />

  const { questions } = copy.assignment
  const cards = (isLate: boolean) =>
    questions.map(
      (question, i) =>
        (question.afterRun ?? false) === isLate && (
          <QuestionCard
            key={i}
            question={question}
            number={i + 1}
            asked={key.questions[i]}
            attempts={answers[i] ?? []}
            isRunOpen={opened}
            onAnswer={(answer) => answering.answer(i, answer, key)}
          />
        )
    )
  const introduction = introductionOf(copy, key)
  const hasWords = questions.some((each) => kindOf(each) === 'words')
  return (
    <>
      {introduction && <p className="assignment-words">{introduction}</p>}
      <Givens />
      {cards(false)}
      {opened ? <RunIsOpen /> : <OpenRun answering={answering} studentKey={key} />}
      {opened && cards(true)}
      <footer>
        <p role="status">
          {earnedIn(copy, key)}
          {hasWords && ', before your teacher marks the words'}
        </p>
        {!isPreview && (
          <Button
            label="Hand in…"
            icon={Send}
            variant={opened ? 'primary' : 'outline'}
            onPress={() => dialog.replace({ open: 'handIn' })}
          />
        )}
      </footer>
    </>
  )
}

function OpenRun({ answering, studentKey }: { answering: Answering; studentKey: Key }) {
  const { assignment, handIn } = useAssigned()
  const [isAsking, setAsking] = useState(false)
  const unfinished = assignment.questions.flatMap((question, i) => {
    const attempts = handIn!.answers[i] ?? []
    const isDone =
      kindOf(question) === 'words'
        ? attempts.length > 0
        : isSettled(question, studentKey.questions[i].solved, attempts)
    return question.afterRun || isDone ? [] : String(i + 1)
  })
  const later = assignment.questions.filter(({ afterRun }) => afterRun).length
  const which = `${unfinished.length > 1 ? 'Questions' : 'Question'} ${listed(unfinished)}`
  return (
    <div className="stack assignment-callout">
      <p role="status">
        {isAsking && unfinished.length > 0
          ? `${which} will stay as ${unfinished.length > 1 ? 'they are' : 'it is'} now. This cannot be undone.`
          : `Opening the run makes your answers final.${later > 0 ? ` Then you get ${counted(later, 'more question')}.` : ''}`}
      </p>
      <div className="row">
        <Button
          label={isAsking ? 'Open it anyway' : 'Open the run'}
          icon={Eye}
          variant={unfinished.length > 0 ? 'outline' : 'primary'}
          ignoresDoubleClick
          onPress={() => (isAsking || unfinished.length === 0 ? answering.openRun() : setAsking(true))}
        />
        {isAsking && <Button label="Keep answering" onPress={() => setAsking(false)} />}
      </div>
    </div>
  )
}

function RunIsOpen() {
  const { run } = useWorkspace()
  function explain(): void {
    run.reset()
    run.stepCollision(1)
  }
  return (
    <Section title="The run is open">
      <p>Play it, and see how it turns out.</p>
      <div className="row">
        <Button label="Worked solution" icon={SkipForward} variant="outline" onPress={explain} />
      </div>
    </Section>
  )
}
