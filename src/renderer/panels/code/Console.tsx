import { useEffect, useRef } from 'react'
import { useDigits, usePlayback, useResults, useStore } from '../../ui/useWorkspace'
import { useChecking } from './useChecking'

/** What the code printed in the last check, and in the run up to the playhead. */
export function Console() {
  const digits = useDigits()
  const suitedSpeed = usePlayback((state) => state.suitedSpeed)
  const inCheck = useStore(useChecking()).last?.checked.printed ?? []
  const inRun = useResults(({ printed }) => printed) ?? []
  const lines = [
    ...inCheck.map((text) => ['Check', text]),
    ...inRun.map(({ time, text }) => [digits.time(time, suitedSpeed), text])
  ]
  const list = useRef<HTMLDListElement>(null)
  const latest = lines.at(-1)?.join()
  useEffect(() => void list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' }), [latest])
  if (lines.length === 0) return <p>What your code prints with console.log appears here, as the run plays.</p>
  return (
    <dl className="code-console" ref={list}>
      {lines.map(([when, text], at) => (
        <div key={at}>
          <dt>{when}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  )
}
