import { X } from 'lucide-react'
import { useStore } from 'zustand'
import { removeBurst } from '../../../experiment/edits/bursts'
import { updateObject } from '../../../experiment/edits/objects'
import type { Burst } from '../../../experiment/experiment'
import { tryEdit } from '../../state/editing/checkedEdits'
import { edit } from '../../state/document'
import { selectionStore } from '../../state/selection'
import { Button } from '../../ui/Button'
import { QuantityField } from '../../ui/QuantityField'
import { useExperiment } from '../../ui/useExperiment'
import { Section } from '../../ui/Section'

const MOST_LISTED = 12

/** The bursts of the selected balls, or all of them when none is selected. */
export function BurstsSection() {
  const bursts = useExperiment(({ bursts }) => bursts)
  const balls = useExperiment(({ balls, bursts }) => bursts.length > 0 && balls)
  const selected = useStore(selectionStore, (selection) => selection.balls)
  if (!balls) return null
  const names = new Set([...selected].map((index) => balls[index].name))
  const listed = [...bursts.keys()].filter(
    (i) => names.size === 0 || bursts[i].balls.some((name) => names.has(name))
  )
  return (
    <>
      {listed.slice(0, MOST_LISTED).map((index) => (
        <BurstFields key={index} burst={bursts[index]} index={index} />
      ))}
      {listed.length > MOST_LISTED && (
        <Section title={`And ${listed.length - MOST_LISTED} more`} aside="Select a ball to see its bursts." />
      )}
    </>
  )
}

function BurstFields({ burst, index }: { burst: Burst; index: number }) {
  const change = (fields: Partial<Burst>) =>
    tryEdit('change burst', (e) => updateObject(e, 'bursts', index, fields))
  const remove = () => edit('remove burst', (e) => removeBurst(e, index))
  return (
    <Section
      title={`Burst between ${burst.balls.join(' and ')}`}
      aside={<Button label="Remove burst" icon={X} iconOnly onPress={remove} />}
    >
      <div className="setup-pair">
        <QuantityField
          label="Time"
          value={burst.time}
          unit="s"
          min={0}
          onCommit={(time) => change({ time })}
        />
        <QuantityField
          label="Energy"
          value={burst.energy}
          unit="J"
          min={0}
          onCommit={(energy) => change({ energy })}
        />
      </div>
    </Section>
  )
}
