import { setStop } from '../../../experiment/edits/settings'
import { optionsNamed } from '../../ui/options'
import { Select } from '../../ui/Select'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'
import { Setting } from './Setting'

const ENDINGS = optionsNamed({ never: 'Never', time: 'At a time', collisions: 'After a collision' })

/** A time to stop at is first offered as this many seconds of playback. */
const FIRST_OFFER = 5

function choose({ playback, edits }: Workspace, ending: (typeof ENDINGS)[number]['value']) {
  const time = Number((FIRST_OFFER * playback.state.suitedSpeed).toPrecision(3))
  const stop = { never: undefined, time: { time }, collisions: { collisions: 1 } }[ending]
  edits.ask('change stop', (e) => setStop(e, stop))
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
      {stop && <Setting key={ending} path={`stop.${ending}`} />}
    </>
  )
}
