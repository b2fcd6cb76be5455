import { BOUNDARY_NAMES } from '../../../experiment/wording'
import { longEditOrSayWhy, tryLongEdit } from '../../state/editing/longEdits'
import { optionsNamed } from '../../ui/options'
import { QuantityField } from '../../ui/QuantityField'
import { Segmented } from '../../ui/Segmented'
import { useExperiment } from '../../ui/useExperiment'
import { Section } from '../../ui/Section'
import { StopFields } from './StopFields'

const BOUNDARIES = optionsNamed(BOUNDARY_NAMES)

const pull = (axis: number, value: number) => tryLongEdit('change gravity', 'setGravity', { axis, value })

export function ArenaSection() {
  const arena = useExperiment(({ arena }) => arena)
  const { gravity, track } = useExperiment(({ physics }) => physics)
  const resize = (side: 'width' | 'height') => (size: number) =>
    tryLongEdit('resize arena', 'resizeArena', { [side]: size })
  return (
    <Section title="Arena">
      <Segmented
        label="Boundary"
        options={BOUNDARIES}
        value={arena.boundary}
        onChange={(boundary) => longEditOrSayWhy('change boundary', 'setBoundary', boundary)}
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
              onCommit={(down) => pull(1, -down)}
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
  const [right] = useExperiment(({ physics }) => physics.gravity)
  return (
    <QuantityField
      label="Gravity (rightward)"
      value={right}
      unit="m/s²"
      onCommit={(right) => pull(0, right)}
    />
  )
}
