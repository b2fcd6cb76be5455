import { CircleAlert, Info, X } from 'lucide-react'
import { useEffect, type PropsWithChildren } from 'react'
import type { Notice } from '../state/notices'
import { Button } from './Button'
import { useStore, useWorkspace } from './useWorkspace'
import './Notices.css'

const NOTICE_MILLISECONDS = 9000

export function Notices() {
  const { notices } = useStore(useWorkspace().notices)
  return (
    <div className="notices">
      {notices.map((notice) => (
        <PassingNotice key={notice.message} notice={notice} />
      ))}
    </div>
  )
}

function PassingNotice({ notice }: { notice: Notice }) {
  const { notices } = useWorkspace()
  useEffect(() => {
    if (notice.kind === 'error') return
    const timer = setTimeout(() => notices.dismiss((other) => other === notice), NOTICE_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [notices, notice])
  return <NoticeCard notice={notice} onDismiss={() => notices.dismiss((other) => other === notice)} />
}

/** `children` are buttons. */
export function NoticeCard({
  notice,
  onDismiss,
  children
}: PropsWithChildren<{ notice: Notice; onDismiss?(): void }>) {
  const { kind, message, detail, action } = notice
  return (
    <div className="card notice" data-kind={kind} role={kind === 'error' ? 'alert' : 'status'}>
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
      {children} {onDismiss && <Button label="Dismiss" icon={X} iconOnly onPress={onDismiss} />}
    </div>
  )
}
