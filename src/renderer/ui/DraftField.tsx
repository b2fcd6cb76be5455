import { useEffectEvent, useLayoutEffect, useRef, useState, type KeyboardEvent } from 'react'
import { FieldError, Label, TextField } from 'react-aria-components'
import { reasonOf, type Commit } from '../state/editing/entries'
import { RefusalActions } from './RefusalActions'
import { PlainInput } from './TextField'
import { useEntry } from './useEntry'
import { useFingers } from './useMedia'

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
  /** Whether other text, such as `1/2` for `0.5`, gives the same value. */
  isUnchanged?(typed: string): boolean
  onCommit: Commit<string>
  /** The text that so many presses of an arrow key make of this one, if any. */
  nudged?(text: string, steps: number): string | undefined
}

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' })

/** A line of text that takes effect on Enter or on leaving it, and only if it was changed. */
export function DraftField(props: Props) {
  const { label, hideLabel, unit, placeholder, text, fullText = text, onCommit, nudged } = props
  const input = useRef<HTMLInputElement>(null)
  const [focus, setFocus] = useState<'away' | 'here' | 'entered'>('away')
  const { entry, typed, refusal, pending } = useEntry({
    label,
    isUnchanged: (typed) => typed === fullText || props.isUnchanged?.(typed) === true,
    commit: onCommit,
    input: () => input.current
  })
  const byFingers = useFingers()
  const shown = typed ?? pending?.text ?? (focus === 'away' ? text : fullText)

  // Typing replaces the whole text, even if that changes under the focus, as the clock's may just after Pause.
  const selectIfUntouched = useEffectEvent(() => {
    const box = input.current
    if (focus === 'here' && typed === undefined && document.activeElement === box) box?.select()
  })
  useLayoutEffect(() => selectIfUntouched(), [fullText])

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    setFocus(event.key === 'Enter' ? 'entered' : 'here')
    if (event.key === 'Enter') {
      entry.commit()
      // That puts the on-screen keyboard away.
      if (byFingers && !entry.isRefused) event.currentTarget.blur()
    } else if (nudged && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault()
      const next = nudged(shown, (event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1))
      if (next !== undefined) entry.type(next)
      entry.commit()
    }
  }

  return (
    <TextField
      className="field"
      data-entry
      aria-label={hideLabel ? label : undefined}
      value={shown}
      onChange={(typed) => entry.type(typed)}
      isInvalid={refusal !== undefined}
      validationBehavior="aria"
    >
      {!hideLabel && <Label>{label}</Label>}
      <div className="field-box" data-unit={unit}>
        <PlainInput
          ref={input}
          placeholder={placeholder}

          data-idle={(typed === undefined && (props.isNumber || focus === 'entered')) || undefined}
          onKeyDown={onKeyDown}
          // Typing 1 over a 1 is no change to React, but it begins an entry such as “1 kg”.
          onInput={({ currentTarget }) => entry.type(currentTarget.value)}
          onPointerDown={() => focus === 'entered' && setFocus('here')}
          onFocus={({ currentTarget: input }) => {
            setFocus('here')
            // Once the full text is in place, so that typing replaces all of it.
            queueMicrotask(() => document.activeElement === input && input.select())
          }}
          onBlur={() => {
            setFocus('away')
            entry.finish()
          }}
        />
      </div>
      {refusal && (
        <div className="field-error" ref={bringIntoView}>
          <FieldError>{reasonOf(refusal)}</FieldError>{' '}
          <RefusalActions entry={entry} refusal={refusal} onDone={() => input.current?.focus()} />
        </div>
      )}
    </TextField>
  )
}
