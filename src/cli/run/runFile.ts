import { defaultDuration, PATIENCE } from '../../experiment/duration'
import type { Override } from '../../experiment/override'
import { collisionHeader, collisionRows, namesIn } from '../../experiment/tables/collisions'
import { csvLines, type Row } from '../../experiment/tables/csv'
import { plainNumber } from '../../experiment/tables/plainNumber'
import {
  MOST_BALLS_SAMPLED,
  MOST_SAMPLES,
  sampleHeader,
  sampleRow,
  sampleTimes
} from '../../experiment/tables/samples'
import { xyzFrame } from '../../experiment/tables/trajectory'
import { describeEnd, formatCount } from '../../experiment/wording'
import type { Collision } from '../../physics/collision'
import type { Simulation } from '../../physics/simulation'
import { advanceToStop, hasStopped, type Stop } from '../../physics/stop'
import { keepCompiled } from '../keepCompiled'
import { checkOutputs, withOutputs, type Output } from '../outputs'
import { Printer } from '../printer'
import { Progress } from '../progress'
import { Refusal, warn } from '../refusal'
import { loadFile } from './loadFile'
import { Report, stateAsJson } from './report'
import { startRun, whenRunnable } from '../../experiment/code/startRun'

interface RunOptions {
  readonly until?: number
  readonly set?: Override[]
  readonly json?: boolean
  readonly samples?: string
  readonly every?: number
  readonly collisions?: string
  readonly trajectory?: string
  readonly decimalComma?: boolean
}

/** The work between two writes. It bounds how much output waits in memory. */
const BUDGET = 5000

export async function runFile(file: string, options: RunOptions): Promise<void> {
  const { experiment, scene } = await loadFile(file, options.set)
  const usual = defaultDuration(experiment)
  const stop = options.until === undefined ? (experiment.stop ?? { time: usual }) : { time: options.until }
  const until = stop.time ?? PATIENCE * usual
  const times = readingTimes(until, (stop.time ?? usual) / 100, options)
  const paths = [options.samples, options.collisions, options.trajectory]
  checkOutputs(file, paths)
  const csv = (rows: Row[]) => csvLines(rows, options.decimalComma)

  keepCompiled()
  const simulation = await whenRunnable(scene, () => startRun(scene))
  const start = simulation.totals()
  const report = new Report(experiment)
  const printer = new Printer()
  const progress = new Progress()
  const isListing = () => !options.json && !printer.isClosed

  /** Resolves to whether anyone still awaits the outcome. */
  async function run(outputs: (Output | undefined)[]): Promise<boolean> {
    const [samples, collisions, trajectory] = outputs
    const files = outputs.filter((output) => output !== undefined)

    function onCollision(collision: Collision): void {
      if (isListing()) {
        if (process.stdout.isTTY) progress.hide()
        printer.add(report.collision(collision))
      }
      collisions?.add(csv(collisionRows(experiment, collision)))
    }

    if (isListing()) printer.add(report.heading(stop))
    collisions?.markFor(namesIn(experiment))
    collisions?.add(csv([collisionHeader(experiment)]))
    samples?.markFor(sampleHeader(experiment))
    samples?.add(csv([sampleHeader(experiment)]))
    if (samples && experiment.balls.length > MOST_BALLS_SAMPLED)
      warn(`With over ${MOST_BALLS_SAMPLED} balls, the samples hold the totals and no single balls.`)

    for (const time of times) {
      for (let isThere = false; !isThere;) {
        // With no listener, the engine makes no records and runs at full speed.
        const listener = isListing() || collisions ? onCollision : undefined
        isThere = advanceToStop(simulation, time, stop, { budget: BUDGET, onCollision: listener })
        if (isThere) samples?.add(csv([sampleRow(experiment, simulation)]))
        if (isThere) trajectory?.add(xyzFrame(experiment, simulation))
        for (const output of [printer, ...files]) await output.flush()
        // Files are still finished when the reader of the list has gone.
        if (printer.isClosed && files.length === 0) return false
        progress.show(() => describeProgress(simulation, stop))
      }
      if (hasStopped(simulation, stop)) break
    }
    return true
  }

  if (!(await withOutputs(paths, run).finally(() => progress.hide()))) return
  printer.add(options.json ? stateAsJson(experiment, simulation) : report.ledger(start, simulation))
  await printer.flush()
  for (const { time, text } of simulation.printed ?? []) warn(`${plainNumber(time)} s: ${text}`)
  if (simulation.jam) warn(report.jam(simulation.jam))
  if (simulation.ended) warn(describeEnd(simulation.ended, plainNumber(simulation.time)))
  if (!hasStopped(simulation, stop))
    warn(`Collision ${stop.collisions} between balls had not come by ${until} s. --until runs longer.`)
}

function readingTimes(
  until: number,
  usualInterval: number,
  { samples, trajectory, every }: RunOptions
): Iterable<number> {
  if (samples === undefined && trajectory === undefined) {
    if (every !== undefined)
      throw new Refusal('--every sets the time between samples, so it needs --samples or --trajectory.')
    return [until]
  }
  if (every !== undefined && until / every > MOST_SAMPLES) {
    throw new Refusal(
      `--every ${every} would make over a billion samples. It must be at least ${until / MOST_SAMPLES}.`
    )
  }
  return sampleTimes(until, every ?? usualInterval)
}

function describeProgress({ time, collisions }: Simulation, stop: Stop): string {
  const done = Math.max(time / (stop.time ?? Infinity), collisions.balls / (stop.collisions ?? Infinity))
  const count = formatCount(collisions.balls + collisions.fixed)
  return `${Math.floor(100 * done)}%  ${plainNumber(time)} s, ${count} collisions`
}
