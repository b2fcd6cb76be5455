import { checkSchoolwork } from './assignment/file'
import { checkConsistency } from './consistency'
import type { Experiment } from './experiment'
import { orFault, type ExperimentError } from './fault'
import { checkKeptWork } from './lab/readKeptWork'
import { fileSchema, HEADER } from './schema/file'
import { parseAt } from './schema/parseAt'
import { itemSchemas, objectSchemas } from './schema/setup'
import { mapValues } from './setup/field'
import { LIST_KEYS } from './setup/kinds'

/** Here every object has an id, which a file would not hold. */
const SCHEMAS = { ...itemSchemas, ...mapValues(objectSchemas, (schema) => schema.strip()) }

/**
 * Throws an `ExperimentError` if this experiment could not be reopened once saved. Overlaps are no such fault.
 * Given the sound experiment that it was edited from, what the two share is not checked again.
 */
export function checkExperiment(experiment: Experiment, sound?: Experiment): undefined {
  // Measurements are sealed, and so sound already.
  parseAt(fileSchema, { ...HEADER, ...experiment, measured: undefined }, [])
  for (const key of LIST_KEYS) {
    const known = sound?.[key]
    experiment[key].forEach((item, index) => {
      if (item !== known?.[index]) parseAt(SCHEMAS[key], experiment, [key, index])
    })
  }
  checkConsistency(experiment, sound)
  checkKeptWork(experiment)
  checkSchoolwork(experiment, sound)
}

export const findFault = (experiment: Experiment, sound?: Experiment): ExperimentError | undefined =>
  orFault(() => checkExperiment(experiment, sound))
