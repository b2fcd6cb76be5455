import { CircleAlert, Info, X } from 'lucide-react'
import { useEffect } from 'react'
import { useStore } from 'zustand'
import { dismissNotice, noticeStore, type Notice } from '../state/notices'
import { Button } from './Button'
import './Notices.css'

const NOTICE_MILLISECONDS = 9000

export function Notices() {
  const notices = useStore(noticeStore, (state) => state.notices)
  return (
    <div className="notices">
      {notices.map((notice) => (
        <PassingNotice key={notice.message} notice={notice} />
      ))}
    </div>
  )
}

function PassingNotice({ notice }: { notice: Notice }) {
  useEffect(() => {
    if (notice.kind === 'error') return
    const timer = setTimeout(() => dismissNotice(notice), NOTICE_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [notice])
  return <NoticeCard notice={notice} onDismiss={() => dismissNotice(notice)} />
}

export function NoticeCard({ notice, onDismiss }: { notice: Notice; onDismiss?(): void }) {
  const { kind, message, detail, action } = notice
  return (
    <div className="notice" data-kind={kind} role={kind === 'error' ? 'alert' : 'status'}>
      {kind === 'error' ? <CircleAlert aria-hidden /> : <Info aria-hidden />}
      <div className="notice-text">
        {message}
        {detail && <p>{detail}</p>}
      </div>
      {action && (
        <Button
          label={action.label}
          variant="primary"
          ignoresDoubleClick
          onPress={() => {
            onDismiss?.()
            action.run()
          }}
        />
      )}
      {onDismiss && <Button label="Dismiss" icon={X} iconOnly onPress={onDismiss} />}
    </div>
  )
}
