import { Segmented } from '../../ui/Segmented'
import { useExperiment, useSimpleView, useStore, useWorkspace } from '../../ui/useWorkspace'
import { LabSheet } from './LabSheet'
import { SolveFor } from './SolveFor'
import { Sweeps } from './Sweeps'
import './RunsTab.css'

const VIEWS = { sheet: LabSheet, sweeps: Sweeps, solve: SolveFor }

/** Trials side by side: those played by hand, and those of a sweep. */
export default function RunsViews() {
  const { sweeping } = useWorkspace()
  const chosen = useStore(sweeping.view, (state) => state.view)
  const simple = useSimpleView()
  // The simple view has only the sheet, and any sweeps that came with the file.
  const offersSweeps = useExperiment(({ sweeps }) => !simple || sweeps.length > 0)
  const names = {
    sheet: 'Lab sheet',
    ...(offersSweeps && { sweeps: 'Sweeps' }),
    ...(!simple && { solve: 'Solve for' })
  }
  const view = chosen in names ? chosen : 'sheet'
  const Content = VIEWS[view]
  return (
    <div className="results-room">
      <div className="results-tab runs-tab errors-float">
        {offersSweeps && (
          <Segmented
            label="Show"
            options={names}
            value={view}
            onChange={(view) => sweeping.view.set({ view })}
          />
        )}
        <Content />
      </div>
    </div>
  )
}
