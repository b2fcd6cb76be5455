import type { Experiment } from '../../../experiment/experiment'
import type { Reference } from '../../../physics/measure/reference'
import { referenceName } from '../../run/reference'

/** A frame of reference, as it is called in the middle of a sentence. */
export function frameInWords(reference: Reference, experiment: Experiment): string {
  const name = referenceName(reference, experiment)
  return typeof reference === 'number' ? name : `the ${name.toLowerCase()}`
}
