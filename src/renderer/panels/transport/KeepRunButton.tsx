import { BookmarkPlus, X } from 'lucide-react'
import { keepRunCommand } from '../../commands/run'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useStore, useWorkspace } from '../../ui/useWorkspace'
import { useLasting } from './useLasting'

/** While a long run is being taken down, it shows how far that has got, and cancels it. */
export function KeepRunButton() {
  const { keeping } = useWorkspace()
  const { share } = useStore(keeping)
  const isSlow = useLasting(share !== undefined)
  const look = { variant: 'outline', className: 'keep-run', ignoresDoubleClick: true } as const
  if (isSlow) {
    const label = `Keeping: ${Math.floor(100 * (share ?? 0))}%`
    const tooltip = `${label}. Press to cancel.`
    return <Button {...look} label={label} tooltip={tooltip} icon={X} onPress={keeping.cancel} />
  }
  const tooltip = 'Keep this run’s curves, to lay over the plots'
  return <CommandButton {...look} command={keepRunCommand} tooltip={tooltip} icon={BookmarkPlus} />
}
