import { useMemo } from 'react'
import { updateMany } from '../../../experiment/edits/objects'
import { nameOf } from '../../../experiment/names'
import type { Experiment } from '../../../experiment/experiment'
import { capitalised, formatCount } from '../../../experiment/wording'
import { Button } from '../../ui/Button'
import { formatShort } from '../../numbers/formatNumber'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'

type List = 'balls' | 'walls' | 'pegs'

/** Under a restitution's slider, names the objects that do not follow it. */
export function OverrideFlag({ lists }: { lists: readonly List[] }) {
  const { edits } = useWorkspace()
  // Not in the picker, which is asked again at every frame of a run.
  const experiment = useExperiment((experiment) => experiment)
  const words = useMemo(() => describeOverrides(experiment, lists), [experiment, lists])
  if (!words) return null
  const cleared = (e: Experiment, list: List) =>
    updateMany(e, list, e[list].keys(), () => ({ restitution: undefined }))
  return (
    <div className="flag row setup-flag">
      <span>{words}</span>
      <Button
        label="Use the slider’s"
        onPress={() => edits.ask('change restitution', (e) => lists.reduce(cleared, e))}
      />
    </div>
  )
}

function describeOverrides(experiment: Experiment, lists: readonly List[]): string {
  let [count, first] = [0, '']
  for (const list of lists) {
    experiment[list].forEach(({ name, restitution }, index) => {
      if (restitution === undefined || count++ > 0) return
      const who = name ?? capitalised(nameOf(experiment, list, index))
      first = `${who} has its own, ${formatShort(restitution)}.`
    })
  }
  return count > 1 ? `${formatCount(count)} ${lists.join(' or ')} have their own.` : first
}
