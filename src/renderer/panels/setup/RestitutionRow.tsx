import type { Experiment } from '../../../experiment/experiment'
import { tryEdit } from '../../state/checkedEdits'
import { beginGesture, documentStore, endGesture, updateGesture } from '../../state/document'
import { QuantityField } from '../../ui/QuantityField'
import { Slider } from '../../ui/Slider'

interface Props {
  label: string
  value: number
  set(experiment: Experiment, restitution: number): Experiment
}

const STEP = 'change restitution'

export function RestitutionRow({ label, value, set }: Props) {
  function slide(restitution: number) {
    if (!documentStore.getState().gesture) beginGesture(STEP)
    updateGesture((experiment) => set(experiment, restitution))
  }
  return (
    <div className="setup-slider">
      <span aria-hidden>{label}</span>
      <Slider
        label={label}
        value={value}
        min={0}
        max={1}
        step={0.01}
        onChange={slide}
        onChangeEnd={endGesture}
      />
      <QuantityField
        label={label}
        hideLabel
        value={value}
        decimals={2}
        min={0}
        max={1}
        onCommit={(restitution) => tryEdit(STEP, (experiment) => set(experiment, restitution))}
      />
    </div>
  )
}
