import { findFault } from '../check'
import type { Experiment } from '../experiment'
import { MAX_LABEL_LENGTH } from '../limits'
import { refitted } from './links'
import { alsoAdjusted, type Adjusted, type Outcome } from './outcome'
import { reconciled } from './reconcile'

/** What comes of an edit once its settings agree, or why it cannot be kept. */
export function admitted({ experiment: edited, adjustments }: Adjusted, before: Experiment): Outcome {
  const fitted = refitted(edited, before)
  const outcome = reconciled(fitted.experiment, before)
  const refusal = whyRefused(outcome.experiment, before)
  return refusal ? { refusal } : alsoAdjusted([...adjustments, ...fitted.adjustments], outcome)
}

/**
 * Why an edit cannot be kept, if the experiment could not be reopened after it. A file's faults are told
 * by its keys and brackets, so those that an edit can bring about are put in the window's words.
 */
export function whyRefused(edited: Experiment, before: Experiment): string | undefined {
  const fault = findFault(edited, before)
  const key = fault?.path.at(-1)
  if (key === 'name' || key === 'kind') return `Type one line, of at most ${MAX_LABEL_LENGTH} characters.`
  if (key === 'velocity') return 'That speed is past the range that can be worked with.'
  return fault && (fault.inWindow ?? fault.message)
}
