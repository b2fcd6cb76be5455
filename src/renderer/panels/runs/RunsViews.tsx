import { Segmented } from '../../ui/Segmented'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { LabSheet } from './LabSheet'
import { SolveFor } from './SolveFor'
import { Sweeps } from './Sweeps'
import './RunsTab.css'

const VIEWS = [
  { value: 'sheet', label: 'Lab sheet', Content: LabSheet },
  { value: 'sweeps', label: 'Sweeps', Content: Sweeps },
  { value: 'solve', label: 'Solve for', Content: SolveFor }
] as const

/** Trials side by side: those played by hand, and those of a sweep. */
export default function RunsViews() {
  const { sweeping } = useWorkspace()
  const chosen = useStore(sweeping.view, (state) => state.view)
  // The simple view has only the sheet, and any sweeps that came with the file.
  const views = VIEWS.slice(
    0,
    useExperiment(({ view, sweeps }) => (view.simple ? 1 + Math.sign(sweeps.length) : VIEWS.length))
  )
  const { value: view, Content } = views.find(({ value }) => value === chosen) ?? VIEWS[0]
  return (
    <div className="results-room">
      <div className="results-tab runs-tab errors-float">
        {views.length > 1 && (
          <Segmented
            label="Show"
            options={views}
            value={view}
            onChange={(view) => sweeping.view.set({ view })}
          />
        )}
        <Content />
      </div>
    </div>
  )
}
