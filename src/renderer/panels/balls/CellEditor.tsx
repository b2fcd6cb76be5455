import { useRef, type KeyboardEvent } from 'react'
import { showNotice } from '../../state/notices'
import type { Commit } from '../../ui/DraftField'

interface Props {
  label: string
  /** What the cell holds, and the key that began the edit if that replaces it. */
  text: string
  typed?: string
  onCommit: Commit<string>
  /** With the rows and columns to move on by, if a key ended the edit. */
  onClose(move?: readonly [number, number]): void
}

/** A cell has no room beside it, so the reason for a refusal is shown as a notice. */
export function CellEditor({ label, text, typed, onCommit, onClose }: Props) {
  const taken = useRef(text)

  function commit(input: HTMLInputElement): boolean {
    const refusal = input.value === taken.current ? undefined : onCommit(input.value)
    input.ariaInvalid = String(Boolean(refusal))
    if (!refusal) taken.current = input.value
    else if (typeof refusal === 'string') showNotice(`${label}: ${refusal}`)
    else showNotice(`${label}: ${refusal.reason}`, { label: refusal.offer, run: refusal.accept })
    return !refusal
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key, shiftKey, currentTarget: input } = event
    event.stopPropagation()
    const way = shiftKey ? -1 : 1
    const moves: Record<string, [number, number]> = {
      Enter: [way, 0],
      Tab: [0, way],
      ArrowDown: [1, 0],
      ArrowUp: [-1, 0]
    }
    if (key === 'Escape') {
      input.value = taken.current
      onClose([0, 0])
    } else if (key in moves) {
      event.preventDefault()
      if (commit(input)) onClose(moves[key])
    }
  }

  return (
    <input
      type="text"
      aria-label={label}
      defaultValue={typed ?? text}
      spellCheck={false}
      autoFocus
      onFocus={({ currentTarget: input }) => {
        if (typed === undefined) input.select()
      }}
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget: input }) => {
        commit(input)
        onClose()
      }}
    />
  )
}
