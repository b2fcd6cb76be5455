import { ArrowUp, Plus, Trash2, X } from 'lucide-react'
import { kindOf, USUAL_TOLERANCE, type Question } from '../../../experiment/assignment/assignment'
import type { Solved } from '../../../experiment/assignment/judge'
import { MAX_ATTEMPTS, MAX_CHOICES, MAX_POINTS } from '../../../experiment/assignment/limits'
import { asTyped } from '../../../experiment/roundNumbers'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/Checkbox'
import { DraftField } from '../../ui/DraftField'
import { QuantityField } from '../../ui/QuantityField'
import { Section } from '../../ui/Section'
import { useResults, useUnits, useWorkspace } from '../../ui/useWorkspace'
import { writtenValue } from '../words'
import { changeAssignment } from './editing'
import { QuotingField } from './QuotingField'

interface Props {
  index: number
  question: Question
  /** In the teacher's own set-up, or why it has no answer there. */
  solved: Solved | string | undefined
}

type Change = (change: Partial<Question>, series?: string) => string | undefined

const KINDS = { number: 'a number', choice: 'multiple choice', words: 'free text' }

export function QuestionEditor({ index, question, solved }: Props) {
  const workspace = useWorkspace()
  const concealed = useResults((results) => results.concealed)
  const units = useUnits()
  const kind = kindOf(question)
  const edit = (label: string, change: (questions: readonly Question[]) => Question[], series?: string) =>
    changeAssignment(workspace, label, ({ questions }) => ({ questions: change(questions) }), series)
  const change: Change = (change, series) =>
    edit('change question', (all) => all.with(index, { ...all[index], ...change }), series)
  const moveUp = () => edit('move question', (all) => all.toSpliced(index - 1, 2, all[index], all[index - 1]))
  return (
    <Section
      title={`Question ${index + 1}`}
      aside={
        <>
          <span className="assignment-kind">{KINDS[kind]}</span>
          {index > 0 && <Button label="Move up" icon={ArrowUp} iconOnly onPress={moveUp} />}
          <Button
            label="Delete question"
            icon={Trash2}
            iconOnly
            ignoresDoubleClick
            onPress={() => edit('delete question', (all) => all.toSpliced(index, 1))}
          />
        </>
      }
    >
      <QuotingField
        label="Words"
        value={question.text}
        onChange={(text) => change({ text }, `question ${index}`)}
      />
      {typeof solved === 'string' ? (
        <p className="field-error">{solved.replace(/ It must be one of .*/, '')}</p>
      ) : (
        kind === 'number' && (
          <p className="hint">
            {solved?.label ?? '…'}
            {solved && !concealed && `: ${writtenValue(units, solved, question)} with your numbers`}
          </p>
        )
      )}
      {kind === 'choice' && <ChoicesEditor {...{ question, change }} />}
      <div className="assignment-numbers">
        <QuantityField
          label="Points"
          value={question.points}
          min={0}
          max={MAX_POINTS}
          step={1}
          onCommit={(points) => change({ points })}
        />
        {kind !== 'words' && (
          <QuantityField
            label="Attempts"
            placeholder="Any"
            value={question.attempts}
            {...{ min: 1, max: MAX_ATTEMPTS, isWhole: true }}
            onClear={() => change({ attempts: undefined })}
            onCommit={(attempts) => change({ attempts })}
          />
        )}
        {kind === 'number' && (
          <QuantityField
            label="Tolerance"
            value={asTyped(100 * (question.tolerance ?? USUAL_TOLERANCE))}
            {...{ unit: '%', min: 0, max: 100, step: 1 }}
            onCommit={(percent) => change({ tolerance: asTyped(percent / 100) })}
          />
        )}
      </div>
      <Checkbox
        label="Ask once the run is open"
        checked={question.afterRun === true}
        onChange={(afterRun) => change({ afterRun: afterRun || undefined })}
      />
    </Section>
  )
}

function ChoicesEditor({ question, change }: { question: Question; change: Change }) {
  const [choices, correct] = [question.choices!, question.correct!]
  const remove = (i: number) =>
    change({ choices: choices.toSpliced(i, 1), correct: correct - Number(i + 1 < correct) })
  return (
    <>
      {choices.map((choice, i) => (
        <div className="row" key={i}>
          <DraftField
            label={`Choice ${i + 1}`}
            hideLabel
            placeholder={`Choice ${i + 1}`}
            text={choice}
            onCommit={(text) => change({ choices: choices.with(i, text.trim()) })}
          />
          <Checkbox label="Right" checked={correct === i + 1} onChange={() => change({ correct: i + 1 })} />
          <Button
            label={`Remove choice ${i + 1}`}
            icon={X}
            iconOnly
            isDisabled={choices.length <= 2 || correct === i + 1}
            onPress={() => remove(i)}
          />
        </div>
      ))}
      <div className="row">
        <Button
          label="Add a choice"
          icon={Plus}
          isDisabled={choices.length >= MAX_CHOICES}
          onPress={() => change({ choices: [...choices, ''] })}
        />
      </div>
    </>
  )
}
