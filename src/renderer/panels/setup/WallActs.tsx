import { COLUMNS } from '../../../experiment/edits/values'
import { setBehaviour } from '../../../experiment/edits/wallBehaviour'
import { indicesNow } from '../../../experiment/setup/ids'
import { behaviourOf, BEHAVIOURS, type Behaviour } from '../../../experiment/setup/wall'
import { optionsNamed } from '../../ui/options'
import { Select } from '../../ui/Select'
import { useWorkspace } from '../../ui/useWorkspace'
import { MIXED, sharedValue } from './Control'
import { Values, type Picked } from './Values'

/** The fields that follow from what a wall does. A wall that only stands still has none of them. */
export const ACTING_COLUMNS = Object.values(COLUMNS.walls).filter(
  ({ field }) => field!.isFor?.({} as never) === false
)

/** What the selected walls do, and the numbers of that. */
export function WallActs(picked: Picked) {
  const { edits } = useWorkspace()
  const { experiment, indices } = picked
  const walls = indices.map((index) => experiment.walls[index])
  const behaviour = sharedValue(walls, behaviourOf)
  const choose = (chosen: Behaviour | '') =>
    chosen &&
    edits.ask('change what a wall does', (now) =>
      setBehaviour(now, indicesNow(indices, experiment.walls, now.walls), chosen)
    )
  const columns = ACTING_COLUMNS.filter(({ field }) => walls.every((wall) => field!.isFor!(wall as never)))
  return (
    <>
      <Select
        label="What it does"
        options={optionsNamed<Behaviour | ''>(
          behaviour === MIXED ? { '': 'Mixed', ...BEHAVIOURS } : BEHAVIOURS
        )}
        value={behaviour === MIXED ? '' : behaviour}
        onChange={choose}
      />
      {columns.length > 0 && <Values {...picked} columns={columns} />}
    </>
  )
}
