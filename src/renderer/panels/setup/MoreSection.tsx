import { otherSettings, SETTING_COLUMNS } from '../../../experiment/setup/columns'
import { simpleViewCommand } from '../../commands/appearance'
import { runCommand } from '../../commands/table'
import { Checkbox } from '../../ui/Checkbox'
import { Fold } from '../../ui/Fold'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { SidewaysGravity } from './ArenaSection'
import { GasSettings } from './GasSettings'
import { Setting } from './Setting'
import { UNIT_SYSTEMS, unitsOf } from '../../../experiment/shownUnits'
import { chooseUnits } from '../../commands/units'
import { Segmented } from '../../ui/Segmented'

/** What a two-ball collision does not need. */
export function MoreSection() {
  const workspace = useWorkspace()
  const experiment = useExperiment((experiment) => experiment)
  const { system } = unitsOf(experiment)
  return (
    <Fold title="More" summary={system === 'si' ? 'Units…' : UNIT_SYSTEMS[system]}>
      <Segmented
        label="Units"
        options={UNIT_SYSTEMS}
        value={system}
        onChange={(system) => chooseUnits(workspace, system)}
      />
      <div className="setup-pair">
        <Setting path="arena.origin.x" label="Left edge" />
        {!experiment.physics.track && (
          <>
            <Setting path="arena.origin.y" label="Bottom edge" />
            <SidewaysGravity />
          </>
        )}
        <GasSettings isUnderMore />
        {otherSettings(experiment)
          .filter((path) => !SETTING_COLUMNS[path].field.isOfFriction)
          .map((path) => (
            <Setting key={path} path={path} />
          ))}
      </div>
      <Checkbox
        label="Simple view, for beginners"
        checked={false}
        onChange={() => void runCommand(workspace, simpleViewCommand)}
      />
    </Fold>
  )
}
