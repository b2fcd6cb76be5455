import { useStore } from 'zustand'
import { announcementStore } from '../state/announcements'

export function Announcer() {
  const lines = useStore(announcementStore, (state) => state.lines)
  return (
    <div className="unseen" role="log" aria-label="Announcements">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  )
}
