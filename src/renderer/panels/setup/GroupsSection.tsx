import { Unlink } from 'lucide-react'
import { removeGroup } from '../../../experiment/edits/joined'
import { counted, listed, MOST_NAMED } from '../../../experiment/wording'
import { Button } from '../../ui/Button'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { Section } from '../../ui/Section'
import { OfSelectedBalls } from './OfSelectedBalls'

const describe = (group: readonly string[]) =>
  group.length > MOST_NAMED ? `${group[0]} and ${counted(group.length - 1, 'other')}` : listed(group)

export function GroupsSection() {
  const { document } = useWorkspace()
  const joined = useExperiment(({ joined }) => joined)
  const unjoin = (index: number) => document.edit('unjoin', (e) => removeGroup(e, index))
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
