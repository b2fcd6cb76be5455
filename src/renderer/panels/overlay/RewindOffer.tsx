import { Info, X } from 'lucide-react'
import { startFromHereCommand } from '../../commands/present'
import { resetCommand } from '../../commands/run'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useStore, useWorkspace } from '../../ui/useWorkspace'

/** Answers a pull at a ball that the run has moved. */
export function RewindOffer() {
  const { tools } = useWorkspace()
  if (!useStore(tools, (state) => state.offersRewind)) return null
  return (
    <div className="card notice" role="status">
      <Info aria-hidden />
      <div className="notice-text">Edits change how the run starts.</div>
      <CommandButton command={resetCommand} label="Rewind" variant="primary" />
      <CommandButton command={startFromHereCommand} variant="outline" />
      <Button label="Dismiss" icon={X} iconOnly onPress={() => tools.set({ offersRewind: false })} />
    </div>
  )
}
