import { setPhysics } from '../../../experiment/edits/settings'
import { simpleViewCommand } from '../../commands/appearance'
import { runCommand } from '../../commands/table'
import { tryEdit } from '../../state/editing/checkedEdits'
import { tryLongEdit } from '../../state/editing/longEdits'
import { Checkbox } from '../../ui/Checkbox'
import { Fold } from '../../ui/Fold'
import { QuantityField } from '../../ui/QuantityField'
import { useExperiment } from '../../ui/useExperiment'
import { SidewaysGravity } from './ArenaSection'

/** What a two-ball collision does not need. */
export function MoreSection() {
  const { density, track } = useExperiment(({ physics }) => physics)
  const origin = useExperiment(({ arena }) => arena.origin)
  const edge = (axis: number) => ({
    value: origin[axis],
    unit: 'm',
    onCommit: (value: number) => tryLongEdit('move arena', 'moveArena', { axis, value })
  })
  return (
    <Fold title="More" summary="Origin, density…">
      <div className="setup-pair">
        <QuantityField label="Left edge" {...edge(0)} />
        {!track && (
          <>
            <QuantityField label="Bottom edge" {...edge(1)} />
            <SidewaysGravity />
          </>
        )}
        <QuantityField
          label="Density"
          value={density}
          unit="kg/m²"
          positive
          onCommit={(density) => tryEdit('change density', (e) => setPhysics(e, { density }))}
        />
      </div>
      <Checkbox
        label="Simple view, for beginners"
        checked={false}
        onChange={() => void runCommand(simpleViewCommand)}
      />
    </Fold>
  )
}
