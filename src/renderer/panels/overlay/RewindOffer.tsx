import { startFromHereCommand } from '../../commands/present'
import { resetCommand } from '../../commands/run'
import { CommandButton } from '../../ui/CommandButton'
import { NoticeCard } from '../../ui/Notices'
import { useStore, useWorkspace } from '../../ui/useWorkspace'

const NOTICE = { kind: 'notice', message: 'Edits change how the run starts.' } as const

/** Answers a pull at a ball that the run has moved. */
export function RewindOffer() {
  const { tools } = useWorkspace()
  if (!useStore(tools, (state) => state.offersRewind)) return null
  return (
    <NoticeCard notice={NOTICE} onDismiss={() => tools.set({ offersRewind: false })}>
      <CommandButton command={resetCommand} label="Rewind" variant="primary" />
      <CommandButton command={startFromHereCommand} variant="outline" />
    </NoticeCard>
  )
}
