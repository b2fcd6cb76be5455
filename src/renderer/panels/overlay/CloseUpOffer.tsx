import { ZoomIn, ZoomOut } from 'lucide-react'
import { closeUpCommand } from '../../commands/view'
import { CommandButton } from '../../ui/CommandButton'
import { useResults, useStore, useWorkspace } from '../../ui/useWorkspace'

/** Appears at a collision that is too small to read. */
export function CloseUpOffer() {
  const { view, framing } = useWorkspace()
  useResults(({ collision }) => collision)
  useStore(view, ({ camera }) => camera)
  const isClose = useStore(framing, ({ before }) => before !== undefined)
  if (!isClose && !framing.wantsCloseUp) return null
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
