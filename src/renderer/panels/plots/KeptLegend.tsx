import { ToggleButton } from 'react-aria-components'
import { useStore } from 'zustand'
import { unseal } from '../../../experiment/lab/sealed'
import { describeLimits } from '../../../experiment/lab/tables'
import { lookOfRun } from '../../lab/graphs'
import { overlay } from '../../lab/keeping'
import { referenceStore } from '../../run/reference'
import { themeStore } from '../../ui/theme'
import { useExperiment } from '../../ui/useExperiment'
import { Swatch } from './Legend'
import './KeptLegend.css'

/** The kept runs, beneath the plots. Each entry switches its run's lines. */
export function KeptLegend() {
  const runs = useExperiment((experiment) => experiment.runs)
  const { reference } = useStore(referenceStore)
  useStore(themeStore)
  if (runs.length === 0) return null
  return (
    <div className="kept-legend" role="group" aria-label="Kept runs">
      <span>Kept runs{reference !== 'lab' && ' are overlaid in the lab frame only'}</span>
      {reference === 'lab' &&
        runs.map((run, index) => {
          const record = run.plotted ? unseal(run.record) : undefined
          return (
            <ToggleButton
              key={run.name}
              className="legend-key"
              isSelected={run.plotted}
              onChange={(on) => overlay(run, on)}
            >
              <Swatch {...lookOfRun(index)} />
              <span title={`${run.name}. ${record ? describeLimits(record) : ''}`}>
                {run.name}
                {record?.series.some(({ thinned }) => thinned) && ' (thinned)'}
              </span>
            </ToggleButton>
          )
        })}
    </div>
  )
}
