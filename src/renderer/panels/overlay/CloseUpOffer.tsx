import { ZoomIn, ZoomOut } from 'lucide-react'
import { useStore } from 'zustand'
import { closeUpCommand } from '../../commands/view'
import { closeUpStore, wantsCloseUp } from '../../run/framing'
import { runStore } from '../../run/runState'
import { viewStore } from '../../state/view/view'
import { CommandButton } from '../../ui/CommandButton'

/** Appears at a collision that is too small to read. */
export function CloseUpOffer() {
  useStore(runStore, ({ collision }) => collision)
  useStore(viewStore, ({ camera }) => camera)
  const isClose = useStore(closeUpStore, ({ before }) => before !== undefined)
  if (!isClose && !wantsCloseUp()) return null
  return (
    <CommandButton
      command={closeUpCommand}
      className="canvas-close-up"
      variant="outline"
      icon={isClose ? ZoomOut : ZoomIn}
      pressed={undefined}
      {...(isClose && { label: 'Zoom back' })}
    />
  )
}
