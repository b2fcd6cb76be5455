import { useStore, useWorkspace } from './useWorkspace'

export function Announcer() {
  const { app } = useWorkspace()
  const lines = useStore(app.announcements, (state) => state.lines)
  return (
    <div className="unseen" role="log" aria-label="Announcements">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  )
}
