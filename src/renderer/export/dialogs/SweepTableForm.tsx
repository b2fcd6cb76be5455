import { useState } from 'react'
import { unseal } from '../../../experiment/lab/sealed'
import { sweepTitle } from '../../../experiment/lab/tables'
import { currentExperiment } from '../../state/document'
import { Select } from '../../ui/Select'
import { exportSweep } from '../labTables'
import { Footer } from './Footer'

export function SweepTableForm() {
  const [sweeps] = useState(() => currentExperiment().sweeps.map(unseal))
  const [chosen, choose] = useState(sweeps.length - 1)
  const options = sweeps.map((sweep, index) => ({
    value: String(index),
    label: `${index + 1}. ${sweepTitle(sweep)}`
  }))
  return (
    <>
      <Select
        label="Sweep"
        options={options}
        value={String(chosen)}
        onChange={(value) => choose(Number(value))}
      />
      <Footer
        summary={`${sweeps[chosen].varied.values.length.toLocaleString('en')} rows`}
        run={() => exportSweep(sweeps[chosen])}
      />
    </>
  )
}
