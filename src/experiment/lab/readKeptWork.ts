import type { Experiment, Setup } from '../experiment'
import { ExperimentError, faultAt, orFault, quote, type Path } from '../fault'
import { KEPT_TOO_LARGE, MAX_KEPT_BYTES } from '../limits'
import { SERIES } from '../quantities/lines'
import { readSetup } from '../readSetup'
import * as schemas from '../schema/kept'
import { parseAt, parseItemsAt } from '../schema/parseAt'
import type { KeptCollision, LabRun, KeptSeries, Sealed, Sweep } from './records'
import { keptBytes } from './runs'
import { sealRun, sealSweep } from './sealed'

type KeptWork = Pick<Experiment, 'runs' | 'sweeps'>

/** The kept runs and sweeps of a file's parsed JSON. Throws an `ExperimentError` for their first fault. */
export function readKeptWork(file: Record<keyof KeptWork, unknown[]>): KeptWork {
  const kept = {
    runs: file.runs.map((_, index) => readRun(file, ['runs', index])),
    sweeps: file.sweeps.map((_, index) => readSweep(file, ['sweeps', index]))
  }
  checkKeptWork(kept)
  return kept
}

/** What an edit can get wrong. A sealed record is sound already. */
export function checkKeptWork(kept: KeptWork): void {
  const names = new Set<string>()
  kept.runs.forEach(({ name }, index) => {
    parseAt(schemas.runHeadSchema, kept, ['runs', index])
    if (names.add(name).size > index) return
    const complaint = `is ${quote(name)}, as is another's. Each must have its own.`
    throw faultAt(kept, ['runs', index, 'name'], complaint)
  })
  if (keptBytes(kept) > MAX_KEPT_BYTES) throw new ExperimentError(KEPT_TOO_LARGE)
}

function readRun(file: unknown, path: Path): LabRun {
  const { record, ...head } = parseAt(schemas.runSchema, file, path)
  const at = (...keys: PropertyKey[]) => [...path, 'record', ...keys]
  const setup = setupAt(file, at('setup'), record.setup)
  const collisions = record.collisions.map((_, index) => readCollision(file, at('collisions', index)))
  const series = record.series.map((_, index) => readSeries(file, at('series', index)))

  const numbers = collisions.map(({ number }) => number)
  if (numbers.some((number, i) => number <= numbers[i - 1] || number > record.collisionCount)) {
    const rule = 'Their numbers must rise, to no more than collisionCount.'
    throw faultAt(file, at('collisions'), `do not fit. ${rule}`)
  }
  if (head.collision && !numbers.includes(head.collision)) {
    const complaint = `is ${head.collision}. It must be the number of one of its record's collisions.`
    throw faultAt(file, [...path, 'collision'], complaint)
  }
  return { ...head, record: sealRun({ ...record, setup, collisions, series }) }
}

function readCollision(file: unknown, path: Path): KeptCollision {
  const collision = parseAt(schemas.collisionSchema, file, path)
  const contact = [collision.ball, collision.other, collision.otherIs, collision.normal]
  if (contact.includes(undefined) && contact.some(Boolean))
    throw faultAt(file, path, 'must have all of ball, other, otherIs and normal, or none.')
  return { ...collision, balls: parseItemsAt(schemas.keptBallSchema, file, [...path, 'balls']) }
}

function readSeries(file: unknown, path: Path): KeptSeries {
  const series = parseAt(schemas.seriesSchema, file, path)
  const { quantity, unit, times, values } = series
  // Lines are laid over one another as they stand. One of a quantity that is not known here is only kept.
  const proper = SERIES.get(quantity)?.unit ?? unit
  if (unit !== proper) throw faultAt(file, [...path, 'unit'], `is ${quote(unit)}. It must be "${proper}".`)
  if (times.length !== values.length || times.some((time, i) => time < (i > 0 ? times[i - 1] : 0))) {
    const rule = 'They must begin at 0 or later and never fall, with one for each value.'
    throw faultAt(file, [...path, 'times'], `do not fit. ${rule}`)
  }
  return series
}

function readSweep(file: unknown, path: Path): Sealed<Sweep> {
  const sweep = parseAt(schemas.sweepSchema, file, path)
  const setup = setupAt(file, [...path, 'setup'], sweep.setup)
  const results = parseItemsAt(schemas.resultSchema, file, [...path, 'results'])
  if (results.length === 0 || results.some(({ values }) => values.length !== sweep.varied.values.length)) {
    const rule = 'There must be at least one, and each must have a value for each varied value.'
    throw faultAt(file, [...path, 'results'], `do not fit. ${rule}`)
  }
  const gaps = parseItemsAt(schemas.gapSchema, file, [...path, 'gaps'])
  return sealSweep({ ...sweep, setup, results, gaps })
}

export function setupAt(file: unknown, path: Path, outline: object): Setup {
  const setup = orFault(() => readSetup(outline))
  if (setup instanceof ExperimentError) throw faultAt(file, path, `has a fault. ${setup.message}`)
  return setup
}
