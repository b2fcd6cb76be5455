import { useId, useRef, type KeyboardEvent } from 'react'
import { createPortal } from 'react-dom'
import { reasonOf, type Commit } from '../../state/editing/entries'
import { RefusalActions } from '../../ui/RefusalActions'
import { PlainInput } from '../../ui/TextField'
import { useEntry } from '../../ui/useEntry'

interface Props {
  label: string
  /** What the cell holds, and the key that began the edit if that replaces it. */
  text: string
  firstKey?: string
  /** A cell has no room for the reason of a refusal, so that goes here. */
  reasonBox: HTMLElement
  onCommit: Commit<string>
  /** Ends the edit and keeps the focus in the table, which then answers the key that ended it. */
  onEnd(key?: KeyboardEvent): void
  onLeave(): void
}

export function CellEditor({ label, text, firstKey, reasonBox, onCommit, onEnd, onLeave }: Props) {
  const input = useRef<HTMLInputElement>(null)
  const reasonId = useId()
  const { entry, typed, refusal, pending } = useEntry(
    { label, isUnchanged: (typed) => typed === text, commit: onCommit, input: () => input.current },
    firstKey
  )
  // As in a spreadsheet, ← and → leave a value that is being typed afresh, and move through one being mended.
  const isMending = useRef(firstKey === undefined)

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event
    if (key === 'F2') isMending.current = !isMending.current
    else if (key === 'Escape') onEnd()
    else if (/^(Enter|Tab|Arrow(Up|Down))$/.test(key) || (/^Arrow/.test(key) && !isMending.current)) {
      event.preventDefault()
      entry.commit()
      if (entry.isRefused) isMending.current = true
      else onEnd(event)
    }
  }

  return (
    <>
      <PlainInput
        ref={input}
        type="text"
        data-entry
        aria-label={label}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && reasonId}
        value={typed ?? pending?.text ?? text}

        autoFocus
        onChange={({ target }) => entry.type(target.value)}
        onFocus={({ currentTarget: input }) => firstKey === undefined && input.select()}
        onMouseDown={() => (isMending.current = true)}
        onKeyDown={onKeyDown}
        onBlur={({ currentTarget: input }) => {
          // It is still the active element when the whole window has lost the focus.
          if (document.activeElement === input) return
          entry.finish()
          if (!entry.isRefused) onLeave()
        }}
      />
      {refusal &&
        createPortal(
          <div className="field-error" data-entry>
            <span id={reasonId} role="alert">
              {label}: {reasonOf(refusal)}
            </span>{' '}
            <RefusalActions entry={entry} refusal={refusal} onDone={() => onEnd()} />
          </div>,
          reasonBox
        )}
    </>
  )
}
