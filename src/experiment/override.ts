import { setupOf, type Experiment } from './experiment'
import { ExperimentError, quote } from './fault'
import { MAX_LABEL_LENGTH } from './limits'
import { experimentFrom } from './readExperiment'
import { HEADER } from './schema/file'
import { asWritten } from './setup/ids'

/** A dotted path, such as `physics.restitution`, `balls.A.velocity.x` or `pegs.*.radius`, and its new value. */
export type Override = readonly [path: string, value: unknown]

/** A ball's name, of two code units to a character, and the keys around it. */
const LONGEST_PATH = 3 * MAX_LABEL_LENGTH

/** Reads `PATH=VALUE`. The value is JSON, a fraction such as 1/60, or else plain text. */
export function parseOverride(text: string): Override {
  const [, path, value] = /^([^=]+)=(.*)$/s.exec(text)?.map((part) => part.trim()) ?? []
  if (!path) throw new ExperimentError('It must be PATH=VALUE, such as physics.restitution=0.5.')
  const terms = value.split('/').map((term) => (term.trim() === '' ? NaN : Number(term)))
  if (terms.length <= 2 && terms.every(Number.isFinite)) return [path, terms[0] / (terms[1] ?? 1)]
  try {
    return [path, JSON.parse(value)]
  } catch {
    return [path, value]
  }
}

/** The experiment with these values changed, and only then checked as a file is. `null` restores a default. */
export function withOverrides(experiment: Experiment, overrides: readonly Override[]): Experiment {
  if (overrides.length === 0) return experiment
  const { runs, sweeps, measured, ...open } = experiment
  let file: object = { ...HEADER, ...open, ...asWritten(setupOf(open)) }
  for (const [path, value] of overrides) {
    const refuse = (complaint: string): never => {
      throw new ExperimentError(`${quote(path)} cannot be set: ${complaint}`)
    }
    if (path.length > LONGEST_PATH) refuse('no path is that long.')
    if (/^(runs|sweeps|measured)(\.|$)/.test(path))
      refuse('measurements, kept runs and sweeps are records, which never change.')
    // A run has one stop, so a new one replaces the old.
    if (path.startsWith('stop.')) file = { ...file, stop: undefined }
    file = changed(file, path.split('.'), value, refuse) as object
  }
  return { ...experimentFrom(file), runs, sweeps, ...(measured && { measured }) }
}

type Refuse = (complaint: string) => never

function changed(old: unknown, path: string[], value: unknown, refuse: Refuse): unknown {
  if (path.length === 0) return value ?? undefined
  if (Array.isArray(old)) return changedList(old, path, value, refuse)
  const [key, ...rest] = path
  // A vector such as a ball's roll is left out while it is zero.
  if (old === undefined && (key === 'x' || key === 'y')) return changedList([0, 0], path, value, refuse)
  if ((old !== undefined && typeof old !== 'object') || key === '__proto__')
    refuse(`it has no part ${quote(key)}.`)
  const fields = (old ?? {}) as Record<string, unknown>
  return { ...fields, [key]: changed(fields[key], rest, value, refuse) }
}

/** An item is picked by its name, which may hold dots, by its number from 1, by x or y, or by * for all. */
function changedList(list: unknown[], path: string[], value: unknown, refuse: Refuse): unknown[] {
  const change = (picked: number | 'all', used: number) =>
    list
      .map((item, i) =>
        picked === 'all' || picked === i ? changed(item, path.slice(used), value, refuse) : item
      )
      .filter((item) => item !== undefined)

  for (let used = path.length; used > 0; used--) {
    const name = path.slice(0, used).join('.')
    const named = list.findIndex((item) => (item as { name?: string } | null)?.name === name)
    if (named >= 0) return change(named, used)
  }
  const [key] = path
  if (list.length === 0) refuse('that list is empty.')
  if (key === '*') return change('all', 1)
  const isVector = typeof list[0] === 'number'
  const index = isVector ? ['x', 'y'].indexOf(key) : Number(key) - 1
  if (index in list) return change(index, 1)
  const choices = isVector ? 'x or y' : `a name, a number from 1 to ${list.length}, or *`
  return refuse(`there is no ${quote(key)}. It must be ${choices}.`)
}
