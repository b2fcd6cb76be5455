import { useRef } from 'react'
import type { Experiment } from '../../../experiment/experiment'
import type { Field } from '../../../experiment/setup/field'
import { QuantityField } from '../../ui/QuantityField'
import { Slider } from '../../ui/Slider'
import { useWorkspace } from '../../ui/useWorkspace'

interface Props {
  label: string
  field: Field
  /** Undefined where it stands for several that differ. */
  value: number | undefined
  set(experiment: Experiment, chosen: number): Experiment
}

export function SliderRow({ label, field, value, set }: Props) {
  const { min = 0, max = 1 } = field
  const step = `change ${field.label.toLowerCase()}`
  const { document, turns } = useWorkspace()
  const isSliding = useRef(false)

  function slide(chosen: number) {
    if (!isSliding.current) document.beginGesture(step)
    isSliding.current = true
    document.updateGesture((atPress) => set(atPress, chosen))
  }
  function release() {
    isSliding.current = false
    document.endGesture()
  }
  return (
    <div className="setup-slider">
      <span aria-hidden>{label}</span>
      <Slider
        label={label}
        value={value ?? (min + max) / 2}
        min={min}
        max={max}
        step={0.01}
        onChange={(chosen) => turns.inOrder(() => slide(chosen), 'slide')}
        onChangeEnd={() => turns.inOrder(release)}
      />
      <QuantityField
        label={label}
        hideLabel
        value={value}
        decimals={2}
        min={min}
        max={max}
        onCommit={(chosen) => document.commit(step, (experiment) => set(experiment, chosen))}
      />
    </div>
  )
}
