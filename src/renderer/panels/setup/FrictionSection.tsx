import { SITUATIONS, situationOf, type Situation } from '../../../experiment/edits/situation'
import { otherSettings, SETTING_COLUMNS } from '../../../experiment/setup/columns'
import { hasFriction } from '../../../experiment/setup/friction'
import { capitalised } from '../../../experiment/wording'
import { Fold } from '../../ui/Fold'
import { Select } from '../../ui/Select'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { Setting } from './Setting'

/** Friction, spin and the table. Folded, it says which of them the experiment has. */
export function FrictionSection() {
  const { edits } = useWorkspace()
  const experiment = useExperiment((experiment) => experiment)
  const { physics, table } = experiment
  const inside = [table && 'table', hasFriction(experiment) && 'rough', physics.spin && 'spin'].filter(
    Boolean
  )
  const options = (Object.keys(SITUATIONS) as Situation[])
    .filter((value) => !(physics.track && value === 'side'))
    .map((value) => ({ value, label: SITUATIONS[value].label }))
  return (
    <Fold title="Friction" summary={inside.length > 0 ? capitalised(inside.join(', ')) : undefined}>
      <Select
        label="Situation"
        options={options}
        value={situationOf(experiment)}
        onChange={(situation) => edits.askJob('change situation', 'setSituation', situation)}
      />
      <div className="setup-pair">
        {otherSettings(experiment)
          .filter((path) => SETTING_COLUMNS[path].field.isOfFriction)
          .map((path) => (
            <Setting key={path} path={path} />
          ))}
      </div>
    </Fold>
  )
}
