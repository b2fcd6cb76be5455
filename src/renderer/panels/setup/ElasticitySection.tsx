import { setPhysics } from '../../../experiment/edits/settings'
import { responseOf, setResponse } from '../../../experiment/edits/soft'
import { PHYSICS } from '../../../experiment/setup/physics'
import { Segmented } from '../../ui/Segmented'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { OverrideFlag } from './OverrideFlag'
import { SliderRow } from './SliderRow'
import { SoftFields } from './SoftFields'
import { Section } from '../../ui/Section'

const RESPONSES = { bounce: 'Bounce', stick: 'Stick', soft: 'Soft' }

export function ElasticitySection() {
  const { edits } = useWorkspace()
  const { stick, restitution, wallRestitution } = useExperiment(({ physics }) => physics)
  const response = useExperiment(responseOf)
  return (
    <Section title="Elasticity" aside="restitution e">
      <Segmented
        label="Balls that meet"
        options={RESPONSES}
        value={response}
        onChange={(value) => edits.ask(`switch to ${value}`, (e) => setResponse(e, value))}
      />
      {response === 'soft' && <SoftFields />}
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
