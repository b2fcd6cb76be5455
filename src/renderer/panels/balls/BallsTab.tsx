import { useMemo, useState } from 'react'
import { useStore } from 'zustand'
import { counted } from '../../../experiment/wording'
import { concealmentStore } from '../../run/concealment'
import { referenceStore } from '../../run/reference'
import { playbackStore, runStore } from '../../run/runState'
import { currentExperiment } from '../../state/document'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { Segmented } from '../../ui/Segmented'
import { useExperiment } from '../../ui/useExperiment'
import { frameInWords } from '../results/frameInWords'
import { formatTime } from '../results/formatTime'
import { useDigits } from '../results/useDigits'
import { usePresentFrame } from '../results/usePresentFrame'
import { ballSheet } from './ballSheet'
import { BallsTable } from './BallsTable'
import { seenNow } from './seenNow'
import './BallsTab.css'

const TIMES = [
  { value: 'setup', label: 'At the start' },
  { value: 'present', label: 'Now' }
] as const

export function BallsTab() {
  const experiment = useExperiment((experiment) => experiment)
  const [time, setTime] = useState<'setup' | 'present'>('setup')
  const { reference } = useStore(referenceStore)
  const suitedSpeed = useStore(playbackStore, (state) => state.suitedSpeed)
  useStore(concealmentStore)
  const frame = usePresentFrame(time === 'present')
  const collision = useStore(runStore, (run) => (time === 'present' ? run.collision : undefined))
  const digits = useDigits()
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The sheet holds its totals as they are shown.
  const setup = useMemo(() => ballSheet(experiment), [experiment, digits])
  const count = experiment.balls.length
  if (count === 0) return <p className="balls-empty">Add a ball, and its values appear here.</p>

  function sheetNow() {
    if (time === 'setup') return ballSheet(currentExperiment())
    // Playback reuses a frame's array, and the copying of a crowd outlasts the frame.
    const now = seenNow()
    return ballSheet(currentExperiment(), { ...now, state: now.state?.slice() })
  }
  const after =
    frame && collision && collision.kind !== 'overlap' ? `, just after collision ${collision.number}` : ''
  const seen = reference === 'lab' ? '' : `, seen from ${frameInWords(reference, experiment)}`
  const caption =
    counted(count, 'ball') +
    (time === 'setup'
      ? '. Click a value and type to change it.'
      : ` at ${formatTime(frame?.time ?? 0, suitedSpeed)}${after}${seen}.`)
  return (
    <div className="balls-tab">
      <BallsTable sheet={time === 'setup' ? setup : ballSheet(experiment, seenNow())} sheetNow={sheetNow} />
      <div className="balls-bar">
        <Segmented label="Values" options={TIMES} value={time} onChange={setTime} />
        <p title={caption}>{caption}</p>
        <CopyTableButton rows={() => sheetNow().spreadsheetRows()} />
      </div>
    </div>
  )
}
