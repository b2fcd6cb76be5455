import { useState } from 'react'
import { MAX_MAGNITUDE } from '../../../experiment/limits'
import { timeSpan } from '../../numbers/axes'
import { QuantityField } from '../../ui/QuantityField'
import { useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'
import type { Span } from '../worker/job'

/** The whole run so far; or, before it is played, up to its stop or the end of the timeline. */
function wholeRun({ results, document, playback }: Workspace, from: number): Span {
  const { end } = results.state
  const unplayed = document.experiment.stop?.time ?? timeSpan(0, playback.state.suitedSpeed)
  const until = end || unplayed
  return { from: from < until ? from : 0, until }
}

export const useSpan = (from = 0) => {
  const workspace = useWorkspace()
  return useState(() => wholeRun(workspace, from))
}

interface Props {
  span: Span
  onChange(span: Span): void
}

export function FromField({ span, onChange }: Props) {
  const commit = (from: number) =>
    from < span.until ? onChange({ ...span, from }) : 'Must be before the end.'
  return <QuantityField label="From" unit="s" value={span.from} min={0} onCommit={commit} />
}

export function UntilField({ span, onChange }: Props) {
  const { document } = useWorkspace()
  const max = document.experiment.stop?.time ?? MAX_MAGNITUDE
  const commit = (until: number) =>
    until > span.from ? onChange({ ...span, until }) : 'Must be after the start.'
  return <QuantityField label="Until" unit="s" value={span.until} max={max} onCommit={commit} />
}
