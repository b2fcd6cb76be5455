import type { Stepping } from '../../physics/scene'
import type { Stop } from '../../physics/stop'
import { SKELETON } from '../code/skeleton'
import type { Experiment, Physics } from '../experiment'
import { SETTING_COLUMNS, type Cell } from '../setup/columns'
import type { SectionKey } from '../setup/settings'

function withSettings(experiment: Experiment, section: SectionKey, fields: object): Experiment {
  const changed = { ...experiment[section], ...fields }
  return JSON.stringify(changed) === JSON.stringify(experiment[section])
    ? experiment
    : { ...experiment, [section]: changed }
}

export const setPhysics = (experiment: Experiment, fields: Partial<Physics>): Experiment =>
  withSettings(experiment, 'physics', fields)

/** The first choice of a user's own code comes with a skeleton of it. */
export function setStepping(experiment: Experiment, fields: Partial<Stepping>): Experiment {
  const isFirstCode = fields.response === 'code' && experiment.stepped.code === undefined
  const start = isFirstCode && {
    code: SKELETON,
    ...(experiment.view.units === 'pixels' && { codeInPixels: true })
  }
  return { ...experiment, stepped: { ...experiment.stepped, ...start, ...fields } }
}

/** By its path, such as `physics.gravity.x`. */
export function setSetting(experiment: Experiment, path: string, value: Cell): Experiment {
  const { section, write } = SETTING_COLUMNS[path]
  return withSettings(experiment, section, write(experiment[section] ?? {}, value))
}

export function setStop(experiment: Experiment, stop: Stop | undefined): Experiment {
  const { stop: _old, ...endless } = experiment
  return stop ? { ...endless, stop } : endless
}
