import { useState } from 'react'
import { unseal } from '../../../experiment/lab/sealed'
import { counted } from '../../../experiment/wording'
import { sweepOptions } from '../../charts/graphs'
import { Select } from '../../ui/Select'
import { exportSweep } from '../../files/labTables'
import { useWorkspace } from '../../ui/useWorkspace'
import { Footer } from './Footer'

export function SweepTableForm() {
  const workspace = useWorkspace()
  const [sweeps] = useState(() => workspace.results.state.experiment.sweeps.map(unseal))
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
        run={() => exportSweep(workspace, sweeps[chosen])}
      />
    </>
  )
}
