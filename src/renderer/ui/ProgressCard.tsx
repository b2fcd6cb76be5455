import { ProgressBar } from 'react-aria-components'
import { Button } from './Button'
import './ProgressCard.css'

interface Props {
  title: string
  /** From 0 to 1, where that is known. */
  share: number | undefined
  /** The key that also cancels. */
  shortcut?: string
  onCancel(): void
}

/** Long work that is under way. */
export function ProgressCard({ title, share, shortcut, onCancel }: Props) {
  return (
    <div className="card notice progress-card">
      <div className="notice-text">{title}…</div>
      <ProgressBar aria-label={title} value={share} maxValue={1} isIndeterminate={share === undefined}>
        <div style={share === undefined ? undefined : { width: `${100 * share}%` }} />
      </ProgressBar>
      <Button label="Cancel" variant="outline" shortcut={shortcut} ignoresDoubleClick onPress={onCancel} />
    </div>
  )
}
