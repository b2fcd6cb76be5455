import type { Experiment } from '../../../experiment/experiment'
import type { Field } from '../../../experiment/setup/field'
import { QuantityField } from '../../ui/QuantityField'
import { Slider } from '../../ui/Slider'
import { useSliding } from '../../ui/useSliding'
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
  const { document } = useWorkspace()
  const { slide, release } = useSliding()
  return (
    <div className="setup-slider">
      <span aria-hidden>{label}</span>
      <Slider
        label={label}
        value={value ?? (min + max) / 2}
        min={min}
        max={max}
        step={0.01}
        onChange={(chosen) => slide(step, (atPress) => set(atPress, chosen))}
        onChangeEnd={release}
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
