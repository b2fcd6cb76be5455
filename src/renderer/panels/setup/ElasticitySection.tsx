import { setPhysics } from '../../../experiment/edits/arena'
import { editOrSayWhy } from '../../state/checkedEdits'
import { Segmented } from '../../ui/Segmented'
import { useExperiment } from '../../ui/useExperiment'
import { RestitutionRow } from './RestitutionRow'
import { Section } from './Section'

const RESPONSES = [
  { value: 'bounce', label: 'Bounce' },
  { value: 'stick', label: 'Stick' }
]

export function ElasticitySection() {
  const { stick, restitution, wallRestitution } = useExperiment(({ physics }) => physics)
  return (
    <Section title="Elasticity" aside="restitution e">
      <Segmented
        label="Balls that meet"
        options={RESPONSES}
        value={stick ? 'stick' : 'bounce'}
        onChange={(value) =>
          editOrSayWhy(`switch to ${value}`, (e) => setPhysics(e, { stick: value === 'stick' }))
        }
      />
      {!stick && (
        <RestitutionRow
          label="Between balls"
          value={restitution}
          set={(e, restitution) => setPhysics(e, { restitution })}
        />
      )}
      <RestitutionRow
        label="With walls"
        value={wallRestitution}
        set={(e, wallRestitution) => setPhysics(e, { wallRestitution })}
      />
    </Section>
  )
}
