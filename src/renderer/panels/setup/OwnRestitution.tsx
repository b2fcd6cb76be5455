import { updateMany, type List } from '../../../experiment/edits/objects'
import type { Experiment } from '../../../experiment/experiment'
import { Checkbox } from '../../ui/Checkbox'
import { useWorkspace } from '../../ui/useWorkspace'
import { RestitutionRow } from './RestitutionRow'
import { sharedValue } from './sharedValue'

interface Props {
  experiment: Experiment
  list: List
  indices: readonly number[]
}

/** The restitution of the selected objects, in place of the experiment's. */
export function OwnRestitution({ experiment, list, indices }: Props) {
  const { edits } = useWorkspace()
  const general = experiment.physics[list === 'balls' ? 'restitution' : 'wallRestitution']
  const own = indices.map((index) => experiment[list][index].restitution)
  const set = (e: Experiment, restitution?: number) => updateMany(e, list, indices, () => ({ restitution }))
  return (
    <>
      <RestitutionRow label="Restitution" value={sharedValue(own, (value) => value ?? general)} set={set} />
      <Checkbox
        label={`Same as the other ${list === 'balls' ? 'balls' : 'walls'}`}
        checked={sharedValue(own, (value) => value === undefined)}
        onChange={(same) => edits.ask('change restitution', (e) => set(e, same ? undefined : general))}
      />
    </>
  )
}
