import { useRef } from 'react'
import { withSolverToSuit } from '../../../experiment/edits/solver'
import type { Experiment } from '../../../experiment/experiment'
import { tryEdit } from '../../state/editing/checkedEdits'
import { beginGesture, documentStore, endGesture, updateGesture } from '../../state/document'
import { inOrder } from '../../state/editing/turns'
import { showNotice } from '../../state/notices'
import { QuantityField } from '../../ui/QuantityField'
import { Slider } from '../../ui/Slider'

interface Props {
  label: string
  /** Undefined where it stands for several that differ. */
  value: number | undefined
  set(experiment: Experiment, restitution: number): Experiment
}

const STEP = 'change restitution'

export function RestitutionRow({ label, value, set }: Props) {
  const isSliding = useRef(false)
  const adjustments = useRef<readonly string[]>([])
  function slide(restitution: number) {
    if (!isSliding.current) beginGesture(STEP)
    isSliding.current = true
    updateGesture((atPress) => {
      const outcome = withSolverToSuit(set(atPress, restitution))
      adjustments.current = outcome.adjustments
      return outcome.experiment
    })
  }
  function release() {
    isSliding.current = false
    if (documentStore.getState().gesture && adjustments.current.length > 0)
      showNotice(adjustments.current.join(' '))
    endGesture()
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
        onChange={(restitution) => inOrder(() => slide(restitution), 'slide')}
        onChangeEnd={() => inOrder(release)}
      />
      <QuantityField
        label={label}
        hideLabel
        value={value}
        decimals={2}
        min={0}
        max={1}
        onCommit={(restitution) =>
          tryEdit(STEP, (experiment) => withSolverToSuit(set(experiment, restitution)))
        }
      />
    </div>
  )
}
