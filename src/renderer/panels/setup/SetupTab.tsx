import { useStore } from 'zustand'
import { documentStore } from '../../state/document'
import { useSimpleView } from '../../ui/useExperiment'
import { FillForm } from '../fill/FillForm'
import { ArenaSection } from './ArenaSection'
import { BurstsSection } from './BurstsSection'
import { ElasticitySection } from './ElasticitySection'
import { GroupsSection } from './GroupsSection'
import { MoreSection } from './MoreSection'
import { SelectionSection } from './SelectionSection'
import { SolverSection } from './SolverSection'
import './SetupTab.css'

export function SetupTab() {
  // What was half typed for one experiment is not kept for the next.
  const opened = useStore(documentStore, (state) => state.opened)
  const simple = useSimpleView()
  return (
    <div className="setup-tab" key={opened}>
      <FillForm />
      <SelectionSection />
      <GroupsSection />
      <BurstsSection />
      <ElasticitySection />
      <ArenaSection />
      {!simple && (
        <div className="setup-folds">
          <SolverSection />
          <MoreSection />
        </div>
      )}
    </div>
  )
}
