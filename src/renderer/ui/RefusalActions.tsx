import type { Entry, Refusal } from '../state/editing/entries'
import { Button } from './Button'

interface Props {
  entry: Entry
  refusal: Refusal
  /** The entry is gone, and so are these buttons. */
  onDone(): void
}

/** The ways out of a refusal, other than typing again. */
export function RefusalActions({ entry, refusal, onDone }: Props) {
  function end(first?: () => void) {
    entry.takeBack()
    first?.()
    onDone()
  }
  return (
    <span className="field-actions">
      {typeof refusal === 'object' && <Button label={refusal.offer} onPress={() => end(refusal.accept)} />}
      <Button label="Take back" shortcut="Escape" onPress={() => end()} />
    </span>
  )
}
