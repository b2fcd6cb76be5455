import { useState } from 'react'
import { Radio, RadioGroup } from 'react-aria-components'
import { kindOf, type Answer, type Question } from '../../../experiment/assignment/assignment'
import { isSettled } from '../../../experiment/assignment/judge'
import { markOf } from '../../../experiment/assignment/marking'
import { counted, joinRemarks } from '../../../experiment/wording'
import { parseInAny } from '../../numbers/parseShown'
import { Button } from '../../ui/Button'
import { Section } from '../../ui/Section'
import { useUnits } from '../../ui/useWorkspace'
import { Attempts } from '../Attempts'
import { asPoints, rightAnswer, type Asked } from '../words'
import { WordsField } from '../WordsField'
import { SubmitField } from './SubmitField'
import { isPathAlongY } from '../../../experiment/shownUnits'

interface Props {
  number: number
  question: Question
  asked: Asked
  attempts: readonly Answer[]
  isRunOpen: boolean
  onAnswer(answer: Answer): void
}

export function QuestionCard({ number, question, asked, attempts, isRunOpen, onAnswer }: Props) {
  const units = useUnits()
  const kind = kindOf(question)
  const mark = markOf(question, asked.solved, attempts)
  const isOver = isSettled(question, asked.solved, attempts) || (isRunOpen && !question.afterRun)
  const left = !isOver && kind !== 'words' && question.attempts && question.attempts - attempts.length
  const label = `Answer ${number}`
  const right = isOver && isRunOpen && rightAnswer(units, question, asked)

  function submit(text: string) {
    // An answer is often written with its name: v = 2 m/s.
    const parsed = parseInAny(text.replace(/^\s*\p{L}[^=]{0,20}=/u, ''), units, {
      unit: asked.solved!.unit,
      isY: isPathAlongY(asked.solved!.id)
    })
    if ('error' in parsed) return parsed.error
    if (attempts.includes(parsed.value)) return 'You have tried that already.'
    onAnswer(parsed.value)
  }

  return (
    <Section
      title={`Question ${number}`}
      aside={joinRemarks(asPoints(question.points), !!left && `${counted(left, 'attempt')} left`)}
    >
      <p className="assignment-words">{asked.text}</p>
      {kind === 'words' ? (
        <WordsField
          {...{ label, onChange: onAnswer }}
          hideLabel
          rows={3}
          isReadOnly={isOver}
          placeholder={isOver ? 'Not answered.' : 'Your teacher marks this one.'}
          value={String(attempts.at(-1) ?? '')}
        />
      ) : (
        <Attempts {...{ asked, mark }} tells="advice" />
      )}
      {!isOver && kind === 'number' && (
        <SubmitField
          label={label}
          hideLabel
          unit={units.of(asked.solved!.unit).unit}
          action="Check"
          onSubmit={submit}
        />
      )}
      {!isOver && kind === 'choice' && (
        <Choices key={attempts.length} {...{ label, attempts, onAnswer }} choices={asked.choices!} />
      )}
      {right && !mark.attempts.at(-1)?.verdict?.isRight && <p>The answer is {right}</p>}
    </Section>
  )
}

function Choices(
  props: Pick<Props, 'attempts' | 'onAnswer'> & { label: string; choices: readonly string[] }
) {
  const { label, choices, attempts, onAnswer } = props
  const [chosen, choose] = useState<string | null>(null)
  return (
    <>
      <RadioGroup className="assignment-choices" aria-label={label} value={chosen} onChange={choose}>
        {choices.map((choice, index) => (
          <Radio key={index} value={String(index + 1)} isDisabled={attempts.includes(index + 1)}>
            {choice}
          </Radio>
        ))}
      </RadioGroup>
      <div className="row">
        <Button
          label="Check"
          variant="outline"
          isDisabled={!chosen}
          onPress={() => onAnswer(Number(chosen))}
        />
      </div>
    </>
  )
}
