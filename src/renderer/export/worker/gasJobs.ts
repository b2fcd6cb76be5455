import { Cursor } from '../../../experiment/recording/cursor'
import { GasLines, groupsOf } from '../../../experiment/recording/lines/gasLines'
import { FRAMES_PER_SECOND, suitedSpeed } from '../../../experiment/recording/pace'
import { plotSpacing, Recorder } from '../../../experiment/recording/recorder'
import { Recording } from '../../../experiment/recording/recording'
import { csvLines } from '../../../experiment/tables/csv'
import { sampleTimes } from '../../../experiment/tables/samples'
import {
  averageRows,
  displacementHeader,
  namedAverages,
  speedRows
} from '../../../experiment/tables/statistics'
import type { Experiment } from '../../../experiment/experiment'
import { Statistician } from '../../run/worker/statistician'
import { simulate, timed, type Job, type Span } from './job'
import type { TextRequest } from './textJobs'

/** Records up to the span's end, and gives what the Statistics tab would show there. */
export function* measureGas(recording: Recording, experiment: Experiment, { from, until }: Span) {
  const groups = groupsOf(experiment)
  const statistician = new Statistician(recording)
  if (from > 0) yield* timed(recording.seek(from), recording, until)
  yield* timed(statistician.begin({ from, groups: groups.map(({ balls }) => balls) }), recording, until)
  yield* timed(recording.seek(until), recording, until)
  return { ...statistician.read()!, groups: groups.map(({ name }) => name) }
}

export function* averages({ experiment, decimalComma, ...span }: TextRequest): Job<string> {
  const gas = yield* measureGas(new Recording(simulate(experiment)), experiment, span)
  yield { share: 1, piece: csvLines(averageRows(gas, namedAverages(gas, gas.groups)), decimalComma) }
}

export function* speeds({ experiment, decimalComma, until }: TextRequest): Job<string> {
  const recording = new Recording(simulate(experiment))
  const gas = yield* measureGas(recording, experiment, { from: until, until })
  yield { share: 1, piece: csvLines(speedRows(recording.time, gas.speeds, gas.groups), decimalComma) }
}

/** Measured at each time asked for, since the plot's line is thinned. */
export function* displacements({ experiment, from, until, every, decimalComma }: TextRequest): Job<string> {
  const cursor = Cursor.on(simulate(experiment))
  const { scene } = cursor.simulation
  const groups = groupsOf(experiment)
  yield { share: 0, piece: csvLines([displacementHeader(groups.map(({ name }) => name))], decimalComma) }
  yield* timed(cursor.advance(from), cursor, until)
  const lines = new GasLines(
    scene,
    groups.map(({ balls }) => balls)
  )
  const recorder = new Recorder(cursor, plotSpacing(scene, suitedSpeed(scene) / FRAMES_PER_SECOND), [lines])
  for (const time of sampleTimes(until, every, from)) {
    yield* timed(recorder.advance(time), cursor, until)
    lines.sample(cursor.simulation)
    const latest = lines.read().meanSquaredDisplacements.map(({ values }) => values.at(-1))
    yield { share: time / until, piece: csvLines([[cursor.time, ...latest]], decimalComma) }
    if (cursor.atStop) return
  }
}
