import { Trash2, Zap } from 'lucide-react'
import { useStore } from 'zustand'
import { countOf, LISTS, soleObject, type Objects } from '../../../experiment/edits/objects'
import { listBalls } from '../../../experiment/edits/outcome'
import { deleteCommand, explodeCommand } from '../../commands/edit'
import { selectionStore } from '../../state/selection'
import { CommandButton } from '../../ui/CommandButton'
import { useExperiment } from '../../ui/useExperiment'
import { BallSection } from './BallSection'
import { FixedSection } from './FixedSection'
import { Section } from './Section'

export function SelectionSection() {
  const selection = useStore(selectionStore)
  const experiment = useExperiment((experiment) => experiment)
  const remove = <CommandButton command={deleteCommand} icon={Trash2} iconOnly />
  const sole = soleObject(selection)

  if (sole?.list === 'balls')
    return <BallSection key={sole.index} experiment={experiment} index={sole.index} aside={remove} />
  if (sole) {
    return (
      <FixedSection
        key={sole.list + sole.index}
        experiment={experiment}
        list={sole.list}
        index={sole.index}
        aside={remove}
      />
    )
  }
  if (countOf(selection) === 0) {
    return (
      <Section title="Nothing selected">
        <p>Click a ball to see and type its values. Drag it to move it, and drag its arrow to aim it.</p>
      </Section>
    )
  }
  if (selection.balls.size === 2 && countOf(selection) === 2) {
    return (
      <Section
        title={`Balls ${listBalls(
          experiment,
          [...selection.balls].sort((a, b) => a - b)
        )}`}
        aside={remove}
      >
        <CommandButton command={explodeCommand} icon={Zap} variant="outline" />
        <p>Pushes the two apart, with an energy and at a time that you choose.</p>
      </Section>
    )
  }
  return (
    <Section title={describe(selection)} aside={remove}>
      <p>Drag any of them to move them all.</p>
    </Section>
  )
}

const describe = (selection: Objects) =>
  LISTS.filter((list) => selection[list].size > 0)
    .map((list) =>
      selection[list].size === 1
        ? `1 ${list.slice(0, -1)}`
        : `${selection[list].size.toLocaleString('en')} ${list}`
    )
    .join(', ')
