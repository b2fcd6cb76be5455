import { useMemo, useState } from 'react'
import { useStore } from 'zustand'
import type { Experiment } from '../../../experiment/experiment'
import { counted } from '../../../experiment/wording'
import { concealmentStore } from '../../run/concealment'
import { currentFrame } from '../../run/frames'
import { currentOrigin, referenceStore } from '../../run/reference'
import { playbackStore } from '../../run/runState'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { Segmented } from '../../ui/Segmented'
import { useExperiment } from '../../ui/useExperiment'
import { frameInWords } from '../results/frameInWords'
import { formatTime } from '../results/formatTime'
import { usePresentFrame } from '../results/usePresentFrame'
import { ballSheet } from './ballSheet'
import { BallsTable } from './BallsTable'
import './BallsTab.css'

const TIMES = [
  { value: 'setup', label: 'At the start' },
  { value: 'present', label: 'Now' }
] as const

const presentSheet = (experiment: Experiment, frame = currentFrame()) =>
  ballSheet(experiment, {
    frame,
    frameVelocity: currentOrigin().velocity,
    ...concealmentStore.getState()
  })

export function BallsTab() {
  const experiment = useExperiment((experiment) => experiment)
  const [time, setTime] = useState<'setup' | 'present'>('setup')
  const { reference } = useStore(referenceStore)
  const suitedSpeed = useStore(playbackStore, (state) => state.suitedSpeed)
  useStore(concealmentStore)
  const frame = usePresentFrame(time === 'present')
  const setup = useMemo(() => ballSheet(experiment), [experiment])
  const count = experiment.balls.length
  if (count === 0) return <p className="balls-empty">Add a ball, and its values appear here.</p>

  function rows() {
    // Playback reuses a frame's array, and the copying of a crowd outlasts the frame.
    const now = currentFrame()
    return (
      time === 'setup' ? setup : presentSheet(experiment, now && { ...now, balls: now.balls.slice() })
    ).spreadsheetRows()
  }
  const seen = reference === 'lab' ? '' : `, seen from ${frameInWords(reference, experiment)}`
  return (
    <div className="balls-tab">
      <BallsTable sheet={time === 'setup' ? setup : presentSheet(experiment)} />
      <div className="balls-bar">
        <Segmented label="Values" options={TIMES} value={time} onChange={setTime} />
        <p>
          {counted(count, 'ball')}
          {time === 'setup'
            ? '. Click a value and type to change it.'
            : ` at ${formatTime(frame?.time ?? 0, suitedSpeed)}${seen}.`}
        </p>
        <CopyTableButton rows={rows} />
      </div>
    </div>
  )
}
