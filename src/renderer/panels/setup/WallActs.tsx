import { COLUMNS } from '../../../experiment/edits/values'
import { setBehaviour } from '../../../experiment/edits/wallBehaviour'
import { indicesNow } from '../../../experiment/setup/ids'
import { behaviourOf, BEHAVIOURS, type Behaviour } from '../../../experiment/setup/wall'
import { optionsNamed } from '../../ui/options'
import { Select } from '../../ui/Select'
import { useWorkspace } from '../../ui/useWorkspace'
import { commonValue } from './Control'
import { Values, type Picked } from './Values'

/** The fields that follow from what a wall does. A wall that only stands still has none of them. */
export const ACTING_COLUMNS = Object.values(COLUMNS.walls).filter(
  ({ field }) => field!.isFor?.({} as never) === false
)

/** What the selected walls do, and the numbers of that. */
export function WallActs(picked: Picked) {
  const { edits } = useWorkspace()
  const { experiment, indices } = picked
  const behaviour = commonValue(indices, (index) => behaviourOf(experiment.walls[index]))
  const choose = (chosen: Behaviour | '') =>
    chosen &&
    edits.ask('change what a wall does', (now) =>
      setBehaviour(now, indicesNow(indices, experiment.walls, now.walls), chosen)
    )

  return (
    <>
      <Select
        label="What it does"
        options={optionsNamed<Behaviour | ''>(behaviour ? BEHAVIOURS : { '': 'Mixed', ...BEHAVIOURS })}
        value={behaviour ?? ''}
        onChange={choose}
      />
      <Values {...picked} columns={ACTING_COLUMNS} />
    </>
  )
}
