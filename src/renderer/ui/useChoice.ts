import { useState } from 'react'
import { mustWait, turnsTaken } from '../state/editing/turns'

/** For a control that shows what was chosen at once, though the edit may have to wait for a worker. */
export function useChoice<Value, Chosen extends Value>(value: Value, onChange: (chosen: Chosen) => void) {
  const [pending, setPending] = useState<Chosen>()
  function choose(chosen: Chosen): void {
    onChange(chosen)
    if (!mustWait()) return
    setPending(chosen)
    void turnsTaken().then(() => setPending(undefined))
  }
  return [pending ?? value, choose] as const
}
