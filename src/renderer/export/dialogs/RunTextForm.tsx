import { useState } from 'react'
import { roundDown } from '../../../experiment/roundNumbers'
import { formatCount } from '../../../experiment/wording'
import { MOST_BALLS_SAMPLED, MOST_SAMPLES, sampleCount } from '../../../experiment/tables/samples'
import { Checkbox } from '../../ui/Checkbox'
import { QuantityField } from '../../ui/QuantityField'
import { Segmented } from '../../ui/Segmented'
import { useExperiment, usePreferences, useWorkspace } from '../../ui/useWorkspace'
import { exportRunText, type RunText } from '../tables'
import { Footer } from './Footer'
import { FromField, UntilField, useSpan } from './SpanFields'

const CONTENTS = {
  samples: 'A row for each time, with energy, momentum, and every ball’s position and velocity.',
  collisions: 'A row for each contact, with its impulse, and velocities and totals before and after.',
  trajectory: 'Every ball at each time, as extended XYZ for OVITO and ASE.',
  averages: 'Temperature, pressure, collision rate and mean free path, with standard errors, beside theory.',
  speeds: 'The histogram of speeds at the end, beside Maxwell and Boltzmann’s.',
  displacements: 'The mean squared displacement at each time, from the first.'
}

const TOTALS_ONLY = `A row for each time, with energy and momentum. With over ${formatCount(MOST_BALLS_SAMPLED)} balls there are no columns for single ones: the trajectories have those.`

const STATISTICS = [
  { value: 'averages', label: 'Averages' },
  { value: 'speeds', label: 'Speeds' },
  { value: 'displacements', label: 'Displacement' }
] as const

export function StatisticsForm() {
  const { statistics } = useWorkspace()
  const [kind, setKind] = useState<RunText>('averages')
  return (
    <>
      <Segmented label="Table" options={STATISTICS} value={kind} onChange={setKind} />
      <RunTextForm kind={kind} from={statistics.state.from} />
    </>
  )
}

export function RunTextForm({ kind, from }: { kind: RunText; from?: number }) {
  const workspace = useWorkspace()
  const [span, setSpan] = useSpan(from)
  const [typedEvery, setEvery] = useState<number>()
  const { decimalComma } = usePreferences()
  const isCrowd = useExperiment(({ balls }) => balls.length > MOST_BALLS_SAMPLED)
  const stopsAt = useExperiment(({ stop }) => stop?.collisions)
  const every = typedEvery ?? roundDown((span.until - span.from) / 100)
  const count = sampleCount(span.until, every, span.from)
  const isSampled = kind === 'samples' || kind === 'trajectory' || kind === 'displacements'
  const refuses = isSampled && count > MOST_SAMPLES
  const summary = `${stopsAt ? 'Up to ' : ''}${formatCount(count)} ${kind === 'trajectory' ? 'frames' : 'rows'}`
  return (
    <>
      <p>{kind === 'samples' && isCrowd ? TOTALS_ONLY : CONTENTS[kind]}</p>
      <div className="export-fields">
        {kind !== 'speeds' && <FromField span={span} onChange={setSpan} />}
        <UntilField span={span} onChange={setSpan} />
        {isSampled && <QuantityField label="Every" unit="s" value={every} positive onCommit={setEvery} />}
      </div>
      {kind !== 'trajectory' && (
        <Checkbox
          label="Decimal comma, with semicolons between cells"
          checked={decimalComma}
          onChange={(decimalComma) => workspace.app.preferences.set({ decimalComma })}
        />
      )}
      <Footer
        summary={refuses ? 'That is over a billion times.' : isSampled ? summary : undefined}
        refuses={refuses}
        run={() => exportRunText(workspace, kind, { ...span, every })}
      />
    </>
  )
}
