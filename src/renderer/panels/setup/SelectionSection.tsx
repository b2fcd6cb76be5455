import { Trash2 } from 'lucide-react'
import { useMemo } from 'react'
import { LISTS } from '../../../experiment/setup/kinds'
import { deleteCommand } from '../../commands/edit'
import { CommandButton } from '../../ui/CommandButton'
import { useFingers } from '../../ui/useMedia'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { ObjectSection } from './ObjectSection'
import { StartFlag } from './StartFlag'
import { Section } from '../../ui/Section'

/** A section for each sort of object that is selected. */
export function SelectionSection() {
  const workspace = useWorkspace()
  const selection = useStore(workspace.selection)
  const experiment = useExperiment((experiment) => experiment)
  const byFingers = useFingers()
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
        <p>
          {byFingers ? 'Tap' : 'Click'} a ball to see and type its values. Drag it to move it, and drag its
          arrow to aim it.
        </p>
        {byFingers && <p>Hold a finger on the canvas for a menu, or to select several.</p>}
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
