import { isKept } from '../../../experiment/lab/runs'
import { unseal } from '../../../experiment/lab/sealed'
import { describeLimits } from '../../../experiment/lab/tables'
import { LegendKey } from '../../charts/LegendKey'
import { lookOfRun } from '../../charts/overlays'
import { overlay } from '../../lab/sheetEdits'
import { useExperiment, useReference, useWorkspace } from '../../ui/useWorkspace'

/** The kept runs, beneath the plots. Each entry switches its run's lines. */
export function KeptLegend() {
  const workspace = useWorkspace()
  const runs = useExperiment((experiment) => experiment.runs).filter(isKept)
  const reference = useReference()
  if (runs.length === 0) return null
  return (
    <div className="row plots-legend kept-legend" role="group" aria-label="Kept runs">
      <b>Kept runs{reference !== 'lab' && ' are overlaid in the lab frame only'}</b>
      {reference === 'lab' &&
        runs.map((run, index) => {
          const record = run.plotted ? unseal(run.record) : undefined
          return (
            <LegendKey
              key={run.name}
              {...lookOfRun(index)}
              label={run.name + (record?.series.some(({ thinned }) => thinned) ? ' (thinned)' : '')}
              hint={`${run.name}. ${record ? describeLimits(record) : ''}`}
              on={run.plotted}
              onChange={(on) => overlay(workspace, run, on)}
            />
          )
        })}
    </div>
  )
}
