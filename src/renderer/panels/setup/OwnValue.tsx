import { updateMany } from '../../../experiment/edits/objects'
import type { Experiment } from '../../../experiment/experiment'
import type { Column } from '../../../experiment/setup/columns'
import { valueOf } from '../../../experiment/setup/field'
import { indicesNow } from '../../../experiment/setup/ids'
import { Checkbox } from '../../ui/Checkbox'
import { useWorkspace } from '../../ui/useWorkspace'
import { commonValue } from './Control'
import { SliderRow } from './SliderRow'
import type { Picked } from './Values'

export const hasSlider = ({ field, max }: Column): boolean =>
  !!field?.inPlaceOf && max !== undefined && !field.presets

/** A value of the selected objects, such as their restitution, in place of the experiment's. */
export function OwnValue({ experiment, list, indices, column }: Picked & { column: Column }) {
  const { edits } = useWorkspace()
  const { key, field, title } = column
  const general = experiment.physics[field!.inPlaceOf!] as number
  const own = indices.map((index) => valueOf(experiment[list][index], key) as number | undefined)
  const set = (e: Experiment, value?: number) =>
    updateMany(e, list, indicesNow(indices, experiment[list], e[list]), () => ({ [key]: value }))
  return (
    <>
      <SliderRow
        label={title}
        field={field!}
        value={commonValue(own, (value) => value ?? general)}
        set={set}
      />
      <Checkbox
        label={`Same as the other ${list === 'balls' ? 'balls' : 'walls'}`}
        checked={commonValue(own, (value) => value === undefined)}
        onChange={(same) =>
          edits.ask(`change ${title.toLowerCase()}`, (e) => set(e, same ? undefined : general))
        }
      />
    </>
  )
}
