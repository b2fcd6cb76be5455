import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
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
  return (
    <div className="stack fold">
      <Button
        className="row fold-title"
        aria-expanded={open}
        onPress={() => app.preferences.set({ unfolded: { ...unfolded, [title]: !open } })}
      >
        <ChevronRight aria-hidden />
        <b>{title}</b> <span className="one-line">{summary}</span>
      </Button>
      {open && children}
    </div>
  )
}
