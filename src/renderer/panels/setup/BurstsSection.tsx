import { X } from 'lucide-react'
import { removeBurst } from '../../../experiment/edits/bursts'
import { updateObject } from '../../../experiment/edits/objects'
import type { Burst } from '../../../experiment/experiment'
import { Button } from '../../ui/Button'
import { QuantityField } from '../../ui/QuantityField'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { Section } from '../../ui/Section'
import { OfSelectedBalls } from './OfSelectedBalls'

export function BurstsSection() {
  const bursts = useExperiment(({ bursts }) => bursts)
  return (
    <OfSelectedBalls members={bursts.map(({ balls }) => balls)} hint="Select a ball to see its bursts.">
      {(index) => <BurstFields burst={bursts[index]} index={index} />}
    </OfSelectedBalls>
  )
}

function BurstFields({ burst, index }: { burst: Burst; index: number }) {
  const { document, edits } = useWorkspace()
  const change = (fields: Partial<Burst>) =>
    document.commit('change burst', (e) => updateObject(e, 'bursts', index, fields))
  const remove = () => edits.ask('remove burst', (e) => removeBurst(e, index))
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
