import { Segmented } from '../../ui/Segmented'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { Concealed } from '../results/Concealed'
import { LabSheet } from './LabSheet'
import { Sweeps } from './Sweeps'
import './RunsTab.css'

const VIEWS = [
  { value: 'sheet', label: 'Lab sheet' },
  { value: 'sweeps', label: 'Sweeps' }
] as const

/** Trials side by side: those played by hand, and those of a sweep. */
export function RunsTab() {
  const { sweeping } = useWorkspace()
  const view = useStore(sweeping.view, (state) => state.view)
  const hasSweeps = useExperiment(({ view, sweeps }) => !view.simple || sweeps.length > 0)
  return (
    <Concealed>
      <div className="results-room">
        <div className="runs-tab">
          {hasSweeps && (
            <Segmented
              label="Show"
              options={VIEWS}
              value={view}
              onChange={(view) => sweeping.view.set({ view })}
            />
          )}
          {hasSweeps && view === 'sweeps' ? <Sweeps /> : <LabSheet />}
        </div>
      </div>
    </Concealed>
  )
}
