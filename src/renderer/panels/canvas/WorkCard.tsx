import { ProgressBar } from 'react-aria-components'
import { useStore } from 'zustand'
import { workStore } from '../../state/longEdits'
import { Button } from '../../ui/Button'

/** The progress of an edit that a worker is making. */
export function WorkCard() {
  const work = useStore(workStore, (state) => state.work)
  if (!work) return null
  const { label, share, cancel } = work
  const title = label[0].toUpperCase() + label.slice(1)
  return (
    <div className="notice canvas-work">
      <div className="notice-text">{title}…</div>
      <ProgressBar aria-label={title} value={share} maxValue={1} isIndeterminate={share === undefined}>
        <div style={share === undefined ? undefined : { width: `${100 * share}%` }} />
      </ProgressBar>
      <Button label="Cancel" variant="outline" shortcut="Escape" onPress={cancel} />
    </div>
  )
}
