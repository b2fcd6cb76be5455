// The browser's own boxes have two fixed buttons, and are refused in frames. These stand in for the desktop's.
import type { KeyboardEvent, ReactNode } from 'react'
import { Input, TextArea } from 'react-aria-components'
import { createRoot } from 'react-dom/client'
import type { Question } from '../../host/questions'
import { Button } from '../../renderer/ui/Button'
import { Dialog } from '../../renderer/ui/Dialog'

import { TextField } from '../../renderer/ui/TextField'
import './questions.css'

/** `input` is for what the user gives besides the answer. */
export function ask<Answer extends string>(question: Question<Answer>, input?: ReactNode): Promise<Answer> {
  const root = createRoot(document.createElement('div'))
  return new Promise((resolve) => {
    function answer(choice: Answer): void {
      root.unmount()
      resolve(choice)
    }
    root.render(<QuestionBox {...question} input={input} onAnswer={answer} />)
  })
}

export async function askForText<Answer extends string>(
  question: Question<Answer>,
  { label, text, isLong }: { label: string; text: string; isLong?: boolean }
): Promise<{ answer: Answer; text: string }> {
  const answer = await ask(
    question,
    <TextField label={label} defaultValue={text} onChange={(typed) => (text = typed)}>
      {isLong ? <TextArea rows={4} /> : <Input onFocus={({ target }) => target.select()} />}
    </TextField>
  )
  return { answer, text }
}

/** `chosen` is the index of one of the lines. */
export async function askToChoose<Answer extends string>(
  question: Question<Answer>,
  lines: readonly string[]
): Promise<{ answer: Answer; chosen: number }> {
  let chosen = 0
  const choices = lines.map((line, index) => (
    <label key={index}>
      <input type="radio" name="choice" defaultChecked={index === 0} onChange={() => (chosen = index)} />
      {line}
    </label>
  ))
  const answer = await ask(question, lines.length > 1 ? choices : <p>{lines[0]}</p>)
  return { answer, chosen }
}

interface Props<Answer extends string> extends Question<Answer> {
  input?: ReactNode
  onAnswer(answer: Answer): void
}

function QuestionBox<Answer extends string>({
  message,
  detail,
  answers,
  usual,
  input,
  onAnswer
}: Props<Answer>) {
  const choices = Object.keys(answers) as Answer[]
  const first = usual ?? choices[0]
  // A frame's sandbox may forbid a form to be submitted.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement) || event.nativeEvent.isComposing)
      return
    event.preventDefault()
    onAnswer(first)
  }
  return (
    <Dialog title={message} onClose={() => onAnswer(choices.at(-1)!)} width={460}>
      {/* An entry that a field has refused must not keep the user from answering. */}
      <div className="dialog-form question" data-cancels onKeyDown={onKeyDown} ref={focusWithin}>
        {input}
        {detail && <p>{detail}</p>}
        <footer>
          {choices.map((choice) => (
            <Button
              key={choice}
              label={answers[choice]}
              variant={choice === first ? 'primary' : 'outline'}
              onPress={() => onAnswer(choice)}
            />
          ))}
        </footer>
      </div>
    </Dialog>
  )
}

const focusWithin = (box: HTMLElement | null) =>
  box?.querySelector<HTMLElement>('input, textarea, [data-variant=primary]')?.focus()
