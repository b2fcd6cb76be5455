import { capitalised } from '../../../experiment/wording'
import { ProgressCard } from '../../ui/ProgressCard'
import { useStore, useWorkspace } from '../../ui/useWorkspace'

/** The progress of an edit that a worker is making. */
export function WorkCard() {
  const { edits } = useWorkspace()
  const work = useStore(edits, (state) => state.work)
  if (!work) return null
  const { label, share, cancel } = work
  return <ProgressCard title={capitalised(label)} share={share} shortcut="Escape" onCancel={cancel} />
}
