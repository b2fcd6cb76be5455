import { useState } from 'react'
import { useWorkspace } from './useWorkspace'

/** For a control that shows what was chosen at once, though the edit may have to wait for a worker. */
export function useChoice<Value, Chosen extends Value>(value: Value, onChange: (chosen: Chosen) => void) {
  const { turns } = useWorkspace()
  const [pending, setPending] = useState<Chosen>()
  function choose(chosen: Chosen): void {
    onChange(chosen)
    if (!turns.mustWait) return
    setPending(chosen)
    void turns.taken().then(() => setPending(undefined))
  }
  return [pending ?? value, choose] as const
}
