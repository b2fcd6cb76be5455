import { useMemo, useState } from 'react'
import { counted } from '../../../experiment/wording'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { Segmented } from '../../ui/Segmented'
import { useFingers } from '../../ui/useMedia'
import {
  useDigits,
  useExperiment,
  useReference,
  useResults,
  useWorkspace,
  useWriteTime
} from '../../ui/useWorkspace'
import { frameInWords } from '../results/frameInWords'
import { usePresentFrame } from '../results/usePresentFrame'
import { ballSheet } from './ballSheet'
import { BallsTable } from './BallsTable'
import { seenNow } from './seenNow'
import './BallsTab.css'

const TIMES = { setup: 'At the start', present: 'Now' }

export function BallsTab() {
  const workspace = useWorkspace()
  const experiment = useExperiment((experiment) => experiment)
  const [time, setTime] = useState<'setup' | 'present'>('setup')
  const reference = useReference()
  const writeTime = useWriteTime()
  useResults(({ concealed }) => concealed)
  const frame = usePresentFrame(time === 'present')
  const collision = useResults((run) => (time === 'present' ? run.collision : undefined))
  const digits = useDigits()
  const howToEdit = useFingers() ? 'Tap a value twice' : 'Click a value and type'

  const setup = useMemo(() => ballSheet(digits, experiment), [experiment, digits])
  const count = experiment.balls.length
  if (count === 0) return <p className="results-empty">Add a ball, and its values appear here.</p>

  function sheetNow() {
    if (time === 'setup') return ballSheet(digits, workspace.document.experiment)
    // Playback reuses a frame's array, and the copying of a crowd outlasts the frame.
    const now = seenNow(workspace)
    return ballSheet(digits, workspace.document.experiment, { ...now, state: now.state?.slice() })
  }
  const after =
    frame && collision && collision.kind !== 'overlap' ? `, just after collision ${collision.number}` : ''
  const seen = reference === 'lab' ? '' : `, seen from ${frameInWords(reference, experiment)}`
  const caption =
    counted(count, 'ball') +
    (time === 'setup' ? `. ${howToEdit} to change it.` : ` at ${writeTime(frame?.time ?? 0)}${after}${seen}.`)
  return (
    <div className="results-tab balls-tab">
      <BallsTable
        sheet={time === 'setup' ? setup : ballSheet(digits, experiment, seenNow(workspace))}
        sheetNow={sheetNow}
      />
      <footer>
        <Segmented label="Values" options={TIMES} value={time} onChange={setTime} />
        <p className="one-line" title={caption}>
          {caption}
        </p>
        <CopyTableButton rows={() => sheetNow().spreadsheetRows()} />
      </footer>
    </div>
  )
}
