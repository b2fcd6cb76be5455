import { useState } from 'react'
import { unseal } from '../../../experiment/lab/sealed'
import { counted } from '../../../experiment/wording'
import { sweepOptions } from '../../lab/graphs'
import { currentExperiment } from '../../state/document'
import { Select } from '../../ui/Select'
import { exportSweep } from '../labTables'
import { Footer } from './Footer'

export function SweepTableForm() {
  const [sweeps] = useState(() => currentExperiment().sweeps.map(unseal))
  const [chosen, choose] = useState(sweeps.length - 1)
  return (
    <>
      <Select
        label="Sweep"
        options={sweepOptions(sweeps)}
        value={String(chosen)}
        onChange={(value) => choose(Number(value))}
      />
      <Footer
        summary={counted(sweeps[chosen].varied.values.length, 'row')}
        run={() => exportSweep(sweeps[chosen])}
      />
    </>
  )
}
