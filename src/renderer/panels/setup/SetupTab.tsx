import { useStore } from 'zustand'
import { documentStore } from '../../state/document'
import { ArenaSection } from './ArenaSection'
import { BurstsSection } from './BurstsSection'
import { ElasticitySection } from './ElasticitySection'
import { MoreSection } from './MoreSection'
import { SelectionSection } from './SelectionSection'
import './SetupTab.css'

export function SetupTab() {
  // What was half typed for one experiment is not kept for the next.
  const opened = useStore(documentStore, (state) => state.opened)
  return (
    <div className="setup-tab" key={opened}>
      <SelectionSection />
      <BurstsSection />
      <ElasticitySection />
      <ArenaSection />
      <MoreSection />
    </div>
  )
}
