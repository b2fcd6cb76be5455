import { useStore } from 'zustand'
import { workStore } from '../../state/editing/longEdits'
import { ProgressCard } from '../../ui/ProgressCard'

/** The progress of an edit that a worker is making. */
export function WorkCard() {
  const work = useStore(workStore, (state) => state.work)
  if (!work) return null
  const { label, share, cancel } = work
  const title = label[0].toUpperCase() + label.slice(1)
  return <ProgressCard title={title} share={share} shortcut="Escape" onCancel={cancel} />
}
