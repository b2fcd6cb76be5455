import { useEffect, useRef } from 'react'
import { Facts } from '../../ui/Figures'
import { useResults, useStore, useWriteTime } from '../../ui/useWorkspace'
import { useChecking } from './useChecking'

/** What the code printed in the last check, and in the run up to the playhead. */
export function Console() {
  const writeTime = useWriteTime()
  const inCheck = useStore(useChecking()).last?.checked.printed ?? []
  const inRun = useResults(({ printed }) => printed) ?? []
  const lines = [
    ...inCheck.map((text) => ['Check', text] as const),
    ...inRun.map(({ time, text }) => [writeTime(time), text] as const)
  ]
  const list = useRef<HTMLDListElement>(null)
  const latest = lines.at(-1)?.join()
  useEffect(() => void list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' }), [latest])
  if (lines.length === 0) return <p>What your code prints with console.log appears here, as the run plays.</p>
  return <Facts className="code-console" ref={list} facts={lines} />
}
