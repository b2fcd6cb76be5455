import type { ReactNode } from 'react'
import { updateObject } from '../../../experiment/edits/objects'
import type { Experiment } from '../../../experiment/experiment'
import { tryEdit } from '../../state/checkedEdits'
import { Checkbox } from '../../ui/Checkbox'
import { RestitutionRow } from './RestitutionRow'
import { Section } from './Section'

interface Props {
  experiment: Experiment
  list: 'walls' | 'pegs'
  index: number
  aside: ReactNode
}

export function FixedSection({ experiment, list, index, aside }: Props) {
  const { name, restitution } = experiment[list][index]
  const shared = experiment.physics.wallRestitution
  const withOwn = (e: Experiment, restitution?: number) => updateObject(e, list, index, { restitution })
  return (
    <Section title={`${list === 'walls' ? 'Wall' : 'Peg'} ${name ?? index + 1}`} aside={aside}>
      <RestitutionRow label="Restitution" value={restitution ?? shared} set={withOwn} />
      <Checkbox
        label="Same as the other walls"
        checked={restitution === undefined}
        onChange={(same) => tryEdit('change restitution', (e) => withOwn(e, same ? undefined : shared))}
      />
    </Section>
  )
}
