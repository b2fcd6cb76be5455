import type { Adjusted, Outcome } from '../../../experiment/edits/outcome'
import { whyRefused } from '../../../experiment/edits/refusal'
import type { Experiment } from '../../../experiment/experiment'
import { currentExperiment, edit, updateGesture } from '../document'
import { showNotice } from '../notices'
import { inOrder } from './turns'

type Attempt = (experiment: Experiment) => Experiment | Outcome

/**
 * Makes an edit, and tells the user what else it had to adjust. If it is refused, or would leave an
 * experiment that could not be reopened, changes nothing and returns the reason.
 */
export function tryEdit(label: string, attempt: Attempt, series?: string): string | undefined {
  const before = currentExperiment()
  const outcome = attempt(before)
  if ('refusal' in outcome) return outcome.refusal
  const adjusted = 'adjustments' in outcome ? outcome : { experiment: outcome, adjustments: [] }
  const refusal = whyRefused(adjusted.experiment, before)
  if (refusal) return refusal
  keepEdit(label, adjusted, series)
}

/** Makes an edit that has been checked. */
export function keepEdit(label: string, { experiment, adjustments }: Adjusted, series?: string): void {
  edit(label, () => experiment, series)
  if (adjustments.length > 0) showNotice(adjustments.join(' '))
}

/** For a control that has no place of its own to show a refusal. The edit waits its turn. */
export function editOrSayWhy(label: string, attempt: Attempt): void {
  void inOrder(() => {
    const refusal = tryEdit(label, attempt)
    if (refusal) showNotice(refusal)
  })
}

/** Where a change finds no room, or goes past a limit, the gesture stays as it last was. */
export function tryGesture(change: (atPress: Experiment) => Experiment | undefined): void {
  updateGesture((atPress) => {
    const changed = change(atPress)
    return changed && !whyRefused(changed, atPress) ? changed : currentExperiment()
  })
}
