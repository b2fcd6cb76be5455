import type { Experiment } from '../../../experiment/experiment'
import { Cursor } from '../../../experiment/recording/cursor'
import { collisionHeader, collisionRows } from '../../../experiment/tables/collisions'
import { csvLines, type Row } from '../../../experiment/tables/csv'
import { sampleHeader, sampleRow, sampleTimes } from '../../../experiment/tables/samples'
import { xyzFrame } from '../../../experiment/tables/trajectory'
import type { Simulation } from '../../../physics/simulation'
import { simulate, timed, type Job, type Span } from './job'

export interface TextRequest extends Span {
  readonly experiment: Experiment
  /** The time between samples. */
  readonly every: number
  readonly decimalComma: boolean
  /** Of a histogram that is averaged over time. */
  readonly bins?: number
}

export function* samples(request: TextRequest): Job<string> {
  const { experiment, decimalComma } = request
  yield { share: 0, piece: csvLines([sampleHeader(experiment)], decimalComma) }
  yield* eachSample(request, (simulation) => csvLines([sampleRow(experiment, simulation)], decimalComma))
}

export const trajectory = (request: TextRequest): Job<string> =>
  eachSample(request, (simulation) => xyzFrame(request.experiment, simulation))

export function* collisions({ experiment, from, until, decimalComma }: TextRequest): Job<string> {
  const cursor = Cursor.on(simulate(experiment))
  const rows: Row[] = [collisionHeader(experiment)]
  const task = cursor.advance(until, (collision) => {
    if (collision.time >= from) for (const row of collisionRows(experiment, collision)) rows.push(row)
  })
  const written = () => csvLines(rows.splice(0), decimalComma)
  for (const { share } of timed(task, cursor, until)) yield { share, piece: written() }
  yield { share: 1, piece: written() }
}

function* eachSample(
  { experiment, from, until, every }: TextRequest,
  write: (simulation: Simulation) => string
): Job<string> {
  const cursor = Cursor.on(simulate(experiment))
  for (const time of sampleTimes(until, every, from)) {
    yield* timed(cursor.advance(time), cursor, until)
    yield { share: time / until, piece: write(cursor.simulation) }
    if (cursor.atStop) return
  }
}
