import { findFault } from '../check'
import type { Experiment } from '../experiment'
import type { ExperimentError } from '../fault'
import { MAX_LABEL_LENGTH } from '../limits'
import { FIXED_LISTS, type FixedList } from '../setup/kinds'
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
  return fault && (inWindowWords(fault) ?? fault.message)
}

function inWindowWords({ kind, path, message }: ExperimentError): string | undefined {
  const [list, key] = [path[0], path.at(-1)]
  if (key === 'name' || key === 'kind') return `Type one line, of at most ${MAX_LABEL_LENGTH} characters.`
  if (key === 'velocity') return 'That speed is past the range that can be worked with.'
  if (kind !== 'conflict') return
  if (list === 'links') return 'A link joins a ball to another ball or to a point, in a different place.'
  if (key === 'mass')
    return 'The mass that follows from this area and density is past the range that can be worked with.'
  if (key === 'origin') return 'The arena would be too small for its distance from (0, 0).'
  if (key === 'width' || key === 'height')
    return 'To wrap around, the arena must be over twice as long as any ball or peg.'
  if (list === 'balls' && key === 'position') return 'A ball would be too small for its distance from (0, 0).'
  if (list === 'walls' && path.length === 2) return 'A wall’s ends must be different points.'
  if (list === 'regions' && path.length === 2) return 'A region’s corners must differ in both x and y.'
  if (list === 'walls' && key === 'stop') return 'It must stop after it starts.'
  if (message.includes('piston must lie')) return 'A free piston must lie within the arena.'
  if (list === 'walls' || list === 'pegs') return 'To wrap around, the arena must hold all walls and pegs.'
  if (FIXED_LISTS.includes(list as FixedList))
    return `To wrap around, the arena must hold all ${String(list)}.`
}
