import { setStop } from '../../../experiment/edits/settings'
import type { Stop } from '../../../physics/stop'
import { QuantityField } from '../../ui/QuantityField'
import { Select } from '../../ui/Select'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'

const ENDINGS = [
  { value: 'never', label: 'Never' },
  { value: 'time', label: 'At a time' },
  { value: 'collisions', label: 'After a collision' }
] as const

/** A time to stop at is first offered as this many seconds of playback. */
const FIRST_OFFER = 5

const STEP = 'change stop'

const stopAt = ({ document }: Workspace, stop: Stop) => document.commit(STEP, (e) => setStop(e, stop))

function choose({ playback, edits }: Workspace, ending: (typeof ENDINGS)[number]['value']) {
  const time = Number((FIRST_OFFER * playback.state.suitedSpeed).toPrecision(3))
  const stop = { never: undefined, time: { time }, collisions: { collisions: 1 } }[ending]
  edits.ask(STEP, (e) => setStop(e, stop))
}

export function StopFields() {
  const workspace = useWorkspace()
  const stop = useExperiment(({ stop }) => stop)
  const ending = !stop ? 'never' : stop.time === undefined ? 'collisions' : 'time'
  return (
    <>
      <Select
        label="Stop"
        options={ENDINGS}
        value={ending}
        onChange={(ending) => choose(workspace, ending)}
      />
      {ending === 'time' && (
        <QuantityField
          label="Stop at"
          value={stop!.time}
          unit="s"
          min={0}
          onCommit={(time) => stopAt(workspace, { time })}
        />
      )}
      {ending === 'collisions' && (
        <QuantityField
          label="Collisions between balls"
          value={stop!.collisions}
          min={1}
          max={1e15}
          step={1}
          onCommit={(collisions) =>
            Number.isInteger(collisions) ? stopAt(workspace, { collisions }) : 'Must be a whole number.'
          }
        />
      )}
    </>
  )
}
