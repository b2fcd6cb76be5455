import { ARENA } from '../../../experiment/setup/settings'
import { QuantityField } from '../../ui/QuantityField'
import { Section } from '../../ui/Section'
import { Segmented } from '../../ui/Segmented'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { GasSettings } from './GasSettings'
import { changeSetting, Setting } from './Setting'
import { StopFields } from './StopFields'

export const SidewaysGravity = () => <Setting path="physics.gravity.x" label="Gravity (rightward)" />

export function ArenaSection() {
  const workspace = useWorkspace()
  const boundary = useExperiment(({ arena }) => arena.boundary)
  const { gravity, track } = useExperiment(({ physics }) => physics)
  return (
    <Section title="Arena">
      <Segmented
        label={ARENA.boundary.label}
        options={ARENA.boundary.choices!}
        value={boundary}
        onChange={(boundary) => workspace.edits.askJob('change boundary', 'setBoundary', boundary)}
      />
      <div className="setup-pair">
        <Setting path="arena.width" />
        {track ? (
          <SidewaysGravity />
        ) : (
          <>
            <Setting path="arena.height" />
            <QuantityField
              label="Gravity (downward)"
              value={-gravity[1]}
              unit="m/s²"
              onCommit={(down) => changeSetting(workspace, 'physics.gravity.y', -down)}
            />
          </>
        )}
        <GasSettings />
        <StopFields />
      </div>
    </Section>
  )
}
