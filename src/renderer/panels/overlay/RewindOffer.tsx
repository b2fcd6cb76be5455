import { Info, X } from 'lucide-react'
import { useStore } from 'zustand'
import { startFromHereCommand } from '../../commands/present'
import { resetCommand } from '../../commands/run'
import { offerStore, withdrawOffer } from '../../tools/selectTool'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'

/** Answers a pull at a ball that the run has moved. */
export function RewindOffer() {
  if (!useStore(offerStore, (state) => state.isOffered)) return null
  return (
    <div className="notice" role="status">
      <Info aria-hidden />
      <div className="notice-text">Edits change how the run starts.</div>
      <CommandButton command={resetCommand} label="Rewind" variant="primary" />
      <CommandButton command={startFromHereCommand} variant="outline" />
      <Button label="Dismiss" icon={X} iconOnly onPress={withdrawOffer} />
    </div>
  )
}
