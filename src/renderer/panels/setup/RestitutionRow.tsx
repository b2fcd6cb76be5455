import { useRef } from 'react'
import type { Experiment } from '../../../experiment/experiment'
import { tryEdit } from '../../state/checkedEdits'
import { beginGesture, endGesture, updateGesture } from '../../state/document'
import { QuantityField } from '../../ui/QuantityField'
import { Slider } from '../../ui/Slider'

interface Props {
  label: string
  value: number
  set(experiment: Experiment, restitution: number): Experiment
}

const STEP = 'change restitution'

export function RestitutionRow({ label, value, set }: Props) {
  const isSliding = useRef(false)
  function slide(restitution: number) {
    if (!isSliding.current) beginGesture(STEP)
    isSliding.current = true
    updateGesture((experiment) => set(experiment, restitution))
  }
  function release() {
    isSliding.current = false
    endGesture()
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
        onChangeEnd={release}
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
