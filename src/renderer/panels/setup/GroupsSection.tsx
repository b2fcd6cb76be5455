import { Unlink } from 'lucide-react'
import { removeGroup } from '../../../experiment/edits/joined'
import { counted, listed, MOST_NAMED } from '../../../experiment/wording'
import { edit } from '../../state/document'
import { Button } from '../../ui/Button'
import { useExperiment } from '../../ui/useExperiment'
import { Section } from '../../ui/Section'
import { OfSelectedBalls } from './OfSelectedBalls'

const describe = (group: readonly string[]) =>
  group.length > MOST_NAMED ? `${group[0]} and ${counted(group.length - 1, 'other')}` : listed(group)

export function GroupsSection() {
  const joined = useExperiment(({ joined }) => joined)
  const unjoin = (index: number) => edit('unjoin', (e) => removeGroup(e, index))
  return (
    <OfSelectedBalls members={joined} hint="Select a ball to see its group.">
      {(index) => (
        <Section
          title={`Joined: ${describe(joined[index])}`}
          aside={<Button label="Unjoin" icon={Unlink} iconOnly onPress={() => unjoin(index)} />}
        />
      )}
    </OfSelectedBalls>
  )
}
