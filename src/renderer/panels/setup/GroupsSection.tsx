import { Unlink } from 'lucide-react'
import { useStore } from 'zustand'
import { removeGroup } from '../../../experiment/edits/joined'
import { edit } from '../../state/document'
import { selectionStore } from '../../state/selection'
import { Button } from '../../ui/Button'
import { useExperiment } from '../../ui/useExperiment'
import { Section } from '../../ui/Section'

const MOST_LISTED = 6
const MOST_NAMED = 4

/** The stuck groups of the selected balls, or all of them when none is selected. */
export function GroupsSection() {
  const joined = useExperiment(({ joined }) => joined)
  const balls = useExperiment(({ balls, joined }) => joined.length > 0 && balls)
  const selected = useStore(selectionStore, (selection) => selection.balls)
  if (!balls) return null
  const names = new Set([...selected].map((index) => balls[index].name))
  const listed = [...joined.keys()].filter(
    (i) => names.size === 0 || joined[i].some((name) => names.has(name))
  )
  return (
    <>
      {listed.slice(0, MOST_LISTED).map((index) => (
        <Section
          key={index}
          title={`Joined: ${describe(joined[index])}`}
          aside={
            <Button
              label="Unjoin"
              icon={Unlink}
              iconOnly
              onPress={() => edit('unjoin', (e) => removeGroup(e, index))}
            />
          }
        />
      ))}
      {listed.length > MOST_LISTED && (
        <Section title={`And ${listed.length - MOST_LISTED} more`} aside="Select a ball to see its group." />
      )}
    </>
  )
}

const describe = (group: readonly string[]) =>
  group.length > MOST_NAMED
    ? `${group[0]} and ${group.length - 1} others`
    : new Intl.ListFormat('en-GB').format(group)
