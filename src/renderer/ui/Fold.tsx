import { ChevronRight } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { Button } from 'react-aria-components'
import { usePreferences, useWorkspace } from './useWorkspace'
import './Fold.css'

interface Props {
  /** Folds of one title open and close together, and are remembered. */
  title: string
  /** A few words on what is inside. */
  summary?: string
  children: ReactNode
}

export function Fold({ title, summary, children }: Props) {
  const { app } = useWorkspace()
  const { unfolded } = usePreferences()
  const open = unfolded[title] === true
  const box = useRef<HTMLDivElement>(null)
  const isAsked = useRef(false)
  useEffect(() => {
    // At the foot of a panel it would open out of sight, and seem to do nothing.
    if (open && isAsked.current) box.current!.scrollIntoView({ block: 'nearest' })
    isAsked.current = false
  }, [open])
  function toggle() {
    isAsked.current = true
    app.preferences.set({ unfolded: { ...unfolded, [title]: !open } })
  }
  return (
    <div className="stack fold" ref={box}>
      <Button className="row fold-title" aria-expanded={open} onPress={toggle}>
        <ChevronRight aria-hidden />
        <b>{title}</b> <span className="one-line">{summary}</span>
      </Button>
      {open && children}
    </div>
  )
}
