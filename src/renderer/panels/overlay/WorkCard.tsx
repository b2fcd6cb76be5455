import { useStore } from 'zustand'
import { capitalised } from '../../../experiment/wording'
import { workStore } from '../../state/editing/longEdits'
import { ProgressCard } from '../../ui/ProgressCard'

/** The progress of an edit that a worker is making. */
export function WorkCard() {
  const work = useStore(workStore, (state) => state.work)
  if (!work) return null
  const { label, share, cancel } = work
  return <ProgressCard title={capitalised(label)} share={share} shortcut="Escape" onCancel={cancel} />
}
