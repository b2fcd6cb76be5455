import { Trash2 } from 'lucide-react'
import { useMemo } from 'react'
import { LISTS } from '../../../experiment/setup/kinds'
import { deleteCommand } from '../../commands/edit'
import { CommandButton } from '../../ui/CommandButton'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { ObjectSection } from './ObjectSection'
import { StartFlag } from './StartFlag'
import { Section } from '../../ui/Section'

/** A section for each sort of object that is selected. */
export function SelectionSection() {
  const workspace = useWorkspace()
  const selection = useStore(workspace.selection)
  const experiment = useExperiment((experiment) => experiment)
  const selected = useMemo(
    () =>
      LISTS.filter((list) => selection[list].size > 0).map((list) => ({
        list,
        indices: [...selection[list]].sort((a, b) => a - b)
      })),
    [selection]
  )

  if (selected.length === 0) {
    return (
      <Section title="Nothing selected">
        <p>Click a ball to see and type its values. Drag it to move it, and drag its arrow to aim it.</p>
      </Section>
    )
  }
  return selected.map(({ list, indices }, place) => {
    // What was half typed for one selection is not kept for the next.
    const key = `${list} ${experiment[list][indices[0]].id} ${indices.length}`
    const aside = place === 0 && (
      <>
        {list === 'balls' && <StartFlag />}
        <CommandButton command={deleteCommand} icon={Trash2} iconOnly />
      </>
    )
    return <ObjectSection key={key} {...{ experiment, list, indices, aside }} />
  })
}
