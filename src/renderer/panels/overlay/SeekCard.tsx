import { ProgressCard } from '../../ui/ProgressCard'
import { usePlayback, useResults, useWorkspace, useWriteTime } from '../../ui/useWorkspace'

/** A long way to a time has to be computed. Without this, the balls and the clock would seem to be playing. */
export function SeekCard() {
  return usePlayback(({ seeking }) => seeking) ? <Progress /> : null
}

function Progress() {
  const { run } = useWorkspace()
  const writeTime = useWriteTime()
  const time = useResults((results) => results.time)
  const { destination } = run
  if (!destination) return null
  return (
    <ProgressCard
      title={`Going to ${writeTime(destination)}`}
      share={time < destination ? time / destination : undefined}
      shortcut="Space"
      onCancel={() => run.pause()}
    />
  )
}
