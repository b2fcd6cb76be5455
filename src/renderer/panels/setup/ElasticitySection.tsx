import { setPhysics } from '../../../experiment/edits/settings'
import { withSolverToSuit } from '../../../experiment/edits/solver'
import { PHYSICS } from '../../../experiment/setup/settings'
import { Segmented } from '../../ui/Segmented'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { OverrideFlag } from './OverrideFlag'
import { SliderRow } from './SliderRow'
import { Section } from '../../ui/Section'

const RESPONSES = [
  { value: 'bounce', label: 'Bounce' },
  { value: 'stick', label: 'Stick' }
]

export function ElasticitySection() {
  const { edits } = useWorkspace()
  const { stick, restitution, wallRestitution } = useExperiment(({ physics }) => physics)
  return (
    <Section title="Elasticity" aside="restitution e">
      <Segmented
        label="Balls that meet"
        options={RESPONSES}
        value={stick ? 'stick' : 'bounce'}
        onChange={(value) =>
          edits.ask(`switch to ${value}`, (e) =>
            withSolverToSuit(setPhysics(e, { stick: value === 'stick' }))
          )
        }
      />
      {!stick && (
        <SliderRow
          label="Between balls"
          field={PHYSICS.restitution}
          value={restitution}
          set={(e, restitution) => setPhysics(e, { restitution })}
        />
      )}
      {!stick && <OverrideFlag lists={['balls']} />}
      <SliderRow
        label="With walls"
        field={PHYSICS.wallRestitution}
        value={wallRestitution}
        set={(e, wallRestitution) => setPhysics(e, { wallRestitution })}
      />
      <OverrideFlag lists={['walls', 'pegs']} />
    </Section>
  )
}
