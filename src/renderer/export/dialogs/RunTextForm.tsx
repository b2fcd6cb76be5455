import { useState } from 'react'
import { isGas } from '../../../experiment/gas/regions'
import { roundDown } from '../../../experiment/roundNumbers'
import { formatCount } from '../../../experiment/wording'
import { MOST_BALLS_SAMPLED, MOST_SAMPLES, sampleCount } from '../../../experiment/tables/samples'
import { Checkbox } from '../../ui/Checkbox'
import { optionsNamed } from '../../ui/options'
import { QuantityField } from '../../ui/QuantityField'
import { Select } from '../../ui/Select'
import { useExperiment, usePreferences, useWorkspace } from '../../ui/useWorkspace'
import { exportRunText, type GasText, type RunText } from '../tables'
import { Footer } from './Footer'
import { FromField, UntilField, useSpan } from './SpanFields'

const CONTENTS = {
  samples: 'A row for each time, with energy, momentum, and every ball’s position and velocity.',
  collisions: 'A row for each contact, with its impulse, and velocities and totals before and after.',
  trajectory: 'Every ball at each time, as extended XYZ for OVITO and ASE.',
  averages: 'Temperature, pressure, collision rate and mean free path, with standard errors, beside theory.',
  speeds: 'The histogram of speeds at the end, beside Maxwell and Boltzmann’s.',
  displacements: 'The mean squared displacement at each time, from the first.',
  regions: 'A row for each time, with each region’s count, area, temperature, pressure and collision rate.',
  meanSpeeds: 'The histogram of speeds over this time, in the bins chosen in Statistics.',
  correlation: 'The pair correlation g(r), averaged over this time.',
  density: 'The balls on a square metre at each height, averaged over this time.'
}

const TOTALS_ONLY = `A row for each time, with energy and momentum. With over ${formatCount(MOST_BALLS_SAMPLED)} balls there are no columns for single ones: the trajectories have those.`

const STATISTICS: Record<GasText, string> = {
  averages: 'Averages',
  regions: 'Regions against time',
  speeds: 'Speeds',
  meanSpeeds: 'Averaged speeds',
  displacements: 'Displacement',
  correlation: 'Pair correlation',
  density: 'Density against height'
}

export function StatisticsForm() {
  const { statistics } = useWorkspace()
  const [kind, setKind] = useState<GasText>('averages')
  const hasRegions = useExperiment(isGas)
  const options = optionsNamed<GasText>(STATISTICS).filter(({ value }) => hasRegions || value !== 'regions')
  return (
    <>
      <Select<GasText> label="Table" options={options} value={kind} onChange={setKind} />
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
  const isSampled = ['samples', 'trajectory', 'displacements', 'regions'].includes(kind)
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
