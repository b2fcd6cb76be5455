import type { ZodType } from 'zod'
import type { Experiment, Setup } from '../experiment'
import { ExperimentError, faultAt, quote, type Path } from '../fault'
import { MAX_KEPT_BYTES } from '../limits'
import { parseAt } from '../schema'
import * as schemas from './keptSchema'
import type { KeptRun, Sealed, Sweep } from './records'
import { sealRun, sealSweep } from './sealed'

type KeptWork = Pick<Experiment, 'runs' | 'sweeps'>
type ReadSetup = (keys: object) => Setup

/** The kept runs and sweeps of a file's parsed JSON. Throws an `ExperimentError` for their first fault. */
export function readKeptWork(
  file: unknown,
  lists: Record<keyof KeptWork, unknown[]>,
  readSetup: ReadSetup
): KeptWork {
  const kept = {
    runs: lists.runs.map((_, index) => readRun(file, ['runs', index], readSetup)),
    sweeps: lists.sweeps.map((_, index) => readSweep(file, ['sweeps', index], readSetup))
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
    throw faultAt(kept, ['runs', index, 'name'], complaint, 'conflict')
  })
  const records = [...kept.runs.map(({ record }) => record), ...kept.sweeps]
  const total = records.reduce((sum, { bytes }) => sum + bytes, 0)
  if (total <= MAX_KEPT_BYTES) return
  const [found, most] = [total, MAX_KEPT_BYTES].map((bytes) => Math.ceil(bytes / 1024 / 1024))
  throw new ExperimentError('limit', `The kept runs and sweeps come to ${found} MB. The limit is ${most} MB.`)
}

const itemsAt = <Item>(schema: ZodType<Item>, file: unknown, path: Path, list: unknown[]) =>
  list.map((_, index) => parseAt(schema, file, [...path, index]))

function setupAt(file: unknown, path: Path, keys: object, readSetup: ReadSetup): Setup {
  try {
    return readSetup(keys)
  } catch (error) {
    if (!(error instanceof ExperimentError)) throw error
    throw faultAt(file, [...path, 'setup'], `has a fault. ${error.message}`, error.kind)
  }
}

function readRun(file: unknown, path: Path, readSetup: ReadSetup): KeptRun {
  const { record, ...head } = parseAt(schemas.runSchema, file, path)
  const at = (...keys: PropertyKey[]) => [...path, 'record', ...keys]
  const collisions = itemsAt(schemas.collisionSchema, file, at('collisions'), record.collisions).map(
    (collision, index) => ({
      ...collision,
      balls: itemsAt(schemas.keptBallSchema, file, at('collisions', index, 'balls'), collision.balls)
    })
  )
  const series = itemsAt(schemas.seriesSchema, file, at('series'), record.series)
  series.forEach(({ times, values }, index) => {
    if (times.length === values.length && times.every((time, i) => time >= (times[i - 1] ?? 0))) return
    const rule = 'They must begin at 0 or later and never fall, with one for each value.'
    throw faultAt(file, at('series', index, 'times'), `do not fit. ${rule}`)
  })
  if (head.collision && !collisions.some(({ number }) => number === head.collision)) {
    const complaint = `is ${head.collision}. It must be the number of one of its record's collisions.`
    throw faultAt(file, [...path, 'collision'], complaint)
  }
  const setup = setupAt(file, at(), record.setup, readSetup)
  return { ...head, record: sealRun({ ...record, setup, collisions, series }) }
}

function readSweep(file: unknown, path: Path, readSetup: ReadSetup): Sealed<Sweep> {
  const sweep = parseAt(schemas.sweepSchema, file, path)
  const results = itemsAt(schemas.resultSchema, file, [...path, 'results'], sweep.results)
  if (results.length === 0 || results.some(({ values }) => values.length !== sweep.varied.values.length)) {
    const rule = 'There must be at least one, and each must have a value for each varied value.'
    throw faultAt(file, [...path, 'results'], `do not fit. ${rule}`)
  }
  const gaps = itemsAt(schemas.gapSchema, file, [...path, 'gaps'], sweep.gaps)
  return sealSweep({ ...sweep, setup: setupAt(file, path, sweep.setup, readSetup), results, gaps })
}
