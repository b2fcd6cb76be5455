import { useSimpleView, useWorkspace } from '../../ui/useWorkspace'
import { CueSection } from '../cue/CueSection'
import { FillForm } from '../fill/FillForm'
import { ArenaSection } from './ArenaSection'
import { ElasticitySection } from './ElasticitySection'
import { FrictionSection } from './FrictionSection'
import { MoreSection } from './MoreSection'
import { SelectionSection } from './SelectionSection'
import { SolverSection } from './SolverSection'
import { TiesSection } from './TiesSection'
import './SetupTab.css'

export function SetupTab() {
  // What was half typed for one experiment is not kept for the next.
  const { number } = useWorkspace()
  const simple = useSimpleView()
  return (
    <div className="side-tab setup-tab" key={number}>
      <div>
        <FillForm />
        <CueSection />
        <SelectionSection />
        <TiesSection />
      </div>
      <div>
        <ElasticitySection />
        <ArenaSection />
        {!simple && (
          <div className="row setup-folds">
            <FrictionSection />
            <SolverSection />
            <MoreSection />
          </div>
        )}
      </div>
    </div>
  )
}
