import { useRef } from 'react'
import { withSolverToSuit } from '../../../experiment/edits/solver'
import type { Experiment } from '../../../experiment/experiment'
import { QuantityField } from '../../ui/QuantityField'
import { Slider } from '../../ui/Slider'
import { useWorkspace } from '../../ui/useWorkspace'

interface Props {
  label: string
  /** Undefined where it stands for several that differ. */
  value: number | undefined
  set(experiment: Experiment, restitution: number): Experiment
}

const STEP = 'change restitution'

export function RestitutionRow({ label, value, set }: Props) {
  const { document, turns } = useWorkspace()
  const isSliding = useRef(false)

  function slide(restitution: number) {
    if (!isSliding.current) document.beginGesture(STEP)
    isSliding.current = true
    document.updateGesture((atPress) => withSolverToSuit(set(atPress, restitution)))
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
        value={value ?? 0.5}
        min={0}
        max={1}
        step={0.01}
        onChange={(restitution) => turns.inOrder(() => slide(restitution), 'slide')}
        onChangeEnd={() => turns.inOrder(release)}
      />
      <QuantityField
        label={label}
        hideLabel
        value={value}
        decimals={2}
        min={0}
        max={1}
        onCommit={(restitution) =>
          document.commit(STEP, (experiment) => withSolverToSuit(set(experiment, restitution)))
        }
      />
    </div>
  )
}
