import { BOUNDARY_NAMES } from '../../../experiment/wording'
import { optionsNamed } from '../../ui/options'
import { QuantityField } from '../../ui/QuantityField'
import { Segmented } from '../../ui/Segmented'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { Section } from '../../ui/Section'
import type { Workspace } from '../../workspace/workspace'
import { StopFields } from './StopFields'

const BOUNDARIES = optionsNamed(BOUNDARY_NAMES)

const pull = ({ edits }: Workspace, axis: number, value: number) =>
  edits.commitJob('change gravity', 'setGravity', { axis, value })

export function ArenaSection() {
  const workspace = useWorkspace()
  const arena = useExperiment(({ arena }) => arena)
  const { gravity, track } = useExperiment(({ physics }) => physics)
  const resize = (side: 'width' | 'height') => (size: number) =>
    workspace.edits.commitJob('resize arena', 'resizeArena', { [side]: size })
  return (
    <Section title="Arena">
      <Segmented
        label="Boundary"
        options={BOUNDARIES}
        value={arena.boundary}
        onChange={(boundary) => workspace.edits.askJob('change boundary', 'setBoundary', boundary)}
      />
      <div className="setup-pair">
        <QuantityField label="Width" value={arena.width} unit="m" positive onCommit={resize('width')} />
        {!track && (
          <>
            <QuantityField
              label="Height"
              value={arena.height}
              unit="m"
              positive
              onCommit={resize('height')}
            />
            <QuantityField
              label="Gravity (downward)"
              value={-gravity[1]}
              unit="m/s²"
              onCommit={(down) => pull(workspace, 1, -down)}
            />
          </>
        )}
        {track && <SidewaysGravity />}
        <StopFields />
      </div>
    </Section>
  )
}

export function SidewaysGravity() {
  const workspace = useWorkspace()
  const [right] = useExperiment(({ physics }) => physics.gravity)
  return (
    <QuantityField
      label="Gravity (rightward)"
      value={right}
      unit="m/s²"
      onCommit={(right) => pull(workspace, 0, right)}
    />
  )
}
