import { useRef, useState, type KeyboardEvent } from 'react'
import { FieldError, Input, Label, TextField } from 'react-aria-components'
import { isEditUnderWay } from '../state/editing/longEdits'
import { Button } from './Button'
import './Field.css'

/** Why an entry cannot be taken, and perhaps a change that would let it be. */
export type Refusal = string | { readonly reason: string; readonly offer: string; accept(): void }

/** Takes an entry, or refuses it. */
export type Commit<Value> = (value: Value) => Refusal | undefined | void

const reasonOf = (refusal: Refusal): string => (typeof refusal === 'string' ? refusal : refusal.reason)

interface Props {
  label: string
  hideLabel?: boolean
  unit?: string
  placeholder?: string
  text: string
  /** Shown in place of `text` while the field has the focus. */
  fullText?: string
  /** No number begins with a space or a bracket, so until one is begun those keys are left to work the run. */
  isNumber?: boolean
  onCommit: Commit<string>
  /** Answers an arrow key, with the steps asked for and the text as it stands. */
  onNudge?(steps: number, text: string): ReturnType<Commit<string>>
}

/** A line of text that takes effect on Enter or on leaving it, and only if it was changed. */
export function DraftField(props: Props) {
  const { label, hideLabel, unit, placeholder, text, fullText = text, onCommit, onNudge } = props
  const [focused, setFocused] = useState(false)
  const [draft, setDraft] = useState<{ typed: string; over: string; error?: Refusal; overtakes?: boolean }>()
  // A draft lapses when the value under it changes, as by a drag or an undo, but not by an edit that was
  // under way before it was typed.
  if (draft && draft.over !== fullText)
    setDraft(draft.overtakes ? { ...draft, over: fullText, overtakes: isEditUnderWay() } : undefined)
  const shown = draft?.typed ?? (focused ? fullText : text)
  const error = draft?.error
  const input = useRef<HTMLInputElement>(null)

  function accept(offer: { accept(): void }) {
    offer.accept()
    input.current?.focus()
  }

  function settle(error: Refusal | undefined | void) {
    setDraft(error ? { typed: shown, over: fullText, error } : undefined)
  }

  function commit() {
    if (!draft || draft.error) return
    // While an edit is under way, the old value may have been typed to take it back.
    settle(draft.typed === fullText && !isEditUnderWay() ? undefined : onCommit(draft.typed))
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key === 'Enter') commit()
    else if (event.key === 'Escape' && draft) setDraft(undefined)
    else if (event.key === 'Escape') event.currentTarget.blur()
    else if (onNudge && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault()
      settle(onNudge((event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1), shown))
    }
  }

  return (
    <TextField
      className="field"
      aria-label={hideLabel ? label : undefined}
      value={shown}
      onChange={(typed) => setDraft({ typed, over: fullText, overtakes: isEditUnderWay() })}
      isInvalid={error !== undefined}
      validationBehavior="aria"
    >
      {!hideLabel && <Label>{label}</Label>}
      <div className="field-box" data-unit={unit}>
        <Input
          ref={input}
          placeholder={placeholder}
          spellCheck={false}
          data-idle={(props.isNumber && !draft) || undefined}
          onKeyDown={onKeyDown}
          onFocus={({ currentTarget: input }) => {
            setFocused(true)
            // Once the full text is in place, so that typing replaces all of it.
            queueMicrotask(() => document.activeElement === input && input.select())
          }}
          onBlur={() => {
            setFocused(false)
            commit()
          }}
        />
      </div>
      <FieldError className="field-error">{error && reasonOf(error)}</FieldError>
      {typeof error === 'object' && (
        <Button className="field-offer" label={error.offer} variant="outline" onPress={() => accept(error)} />
      )}
    </TextField>
  )
}
