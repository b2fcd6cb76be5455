import { Button } from './Button'
import './Notices.css'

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
      <progress aria-label={title} value={share} />
      <Button label="Cancel" variant="outline" shortcut={shortcut} ignoresDoubleClick onPress={onCancel} />
    </div>
  )
}
