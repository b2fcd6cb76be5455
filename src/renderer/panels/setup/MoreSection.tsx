import { setPhysics } from '../../../experiment/edits/settings'
import { simpleViewCommand } from '../../commands/appearance'
import { runCommand } from '../../commands/table'
import { Checkbox } from '../../ui/Checkbox'
import { Fold } from '../../ui/Fold'
import { QuantityField } from '../../ui/QuantityField'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { SidewaysGravity } from './ArenaSection'

/** What a two-ball collision does not need. */
export function MoreSection() {
  const workspace = useWorkspace()
  const { density, track } = useExperiment(({ physics }) => physics)
  const origin = useExperiment(({ arena }) => arena.origin)
  const edge = (axis: number) => ({
    value: origin[axis],
    unit: 'm',
    onCommit: (value: number) => workspace.edits.commitJob('move arena', 'moveArena', { axis, value })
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
          onCommit={(density) =>
            workspace.document.commit('change density', (e) => setPhysics(e, { density }))
          }
        />
      </div>
      <Checkbox
        label="Simple view, for beginners"
        checked={false}
        onChange={() => void runCommand(workspace, simpleViewCommand)}
      />
    </Fold>
  )
}
