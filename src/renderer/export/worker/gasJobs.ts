import { regionRequest, regionsApart } from '../../../experiment/gas/gauge'
import { Cursor } from '../../../experiment/recording/cursor'
import { GasLines, groupsOf } from '../../../experiment/recording/lines/gasLines'
import { USUAL_BINS, withBins } from '../../../experiment/recording/lines/gasShapes'
import { FRAMES_PER_SECOND, suitedSpeed } from '../../../experiment/recording/pace'
import { plotSpacing, Recorder } from '../../../experiment/recording/recorder'
import { Recording } from '../../../experiment/recording/recording'
import { csvLines, type Row } from '../../../experiment/tables/csv'
import { correlationRows, densityRows, regionTable } from '../../../experiment/tables/gasShapes'
import { sampleTimes } from '../../../experiment/tables/samples'
import {
  averageRows,
  displacementHeader,
  namedAverages,
  speedRows
} from '../../../experiment/tables/statistics'
import type { Experiment } from '../../../experiment/experiment'
import { RegionMeter } from '../../../physics/measure/regionMeter'
import type { Statistics } from '../../run/protocol'
import { Statistician } from '../../run/worker/statistician'
import { simulate, timed, type Job, type Span } from './job'
import type { TextRequest } from './textJobs'

/** Records up to the span's end, and gives what the Statistics tab would show there. */
export function* measureGas(recording: Recording, experiment: Experiment, { from, until }: Span) {
  const groups = groupsOf(experiment)
  const statistician = new Statistician(recording)
  if (from > 0) yield* timed(recording.seek(from), recording, until)
  const request = { from, groups: groups.map(({ balls }) => balls), regions: regionsApart(experiment) }
  yield* timed(statistician.begin(request), recording, until)
  yield* timed(recording.seek(until), recording, until)
  return { ...statistician.read()!, groups: groups.map(({ name }) => name) }
}

type Gas = Statistics & { groups: string[] }

/** A table of what is averaged over the span. */
const averaged = (rowsOf: (gas: Gas, request: TextRequest) => Row[]) =>
  function* (request: TextRequest): Job<string> {
    const { experiment, decimalComma } = request
    const gas = yield* measureGas(new Recording(simulate(experiment)), experiment, request)
    yield { share: 1, piece: csvLines(rowsOf(gas, request), decimalComma) }
  }

export const AVERAGED = {
  averages: averaged((gas, { experiment }) => averageRows(gas, namedAverages(gas, experiment))),
  meanSpeeds: averaged(({ to, meanSpeeds, groups }, { bins = USUAL_BINS }) =>
    speedRows(
      to,
      meanSpeeds.map((speeds) => withBins(speeds, bins)),
      groups
    )
  ),
  correlation: averaged(correlationRows),
  density: averaged((gas) => densityRows(gas, gas.groups))
}

/** A row's pressure and collision rate are of the time since the row before. */
export function* regions({ experiment, from, until, every, decimalComma }: TextRequest): Job<string> {
  const cursor = Cursor.on(simulate(experiment))
  const { scene } = cursor.simulation
  const groups = groupsOf(experiment).map(({ balls }) => balls)
  const meters = regionRequest(experiment).regions.map((region) => new RegionMeter(scene, region, groups))
  const { header, rowOf } = regionTable(experiment)
  yield { share: 0, piece: csvLines([header], decimalComma) }
  for (const time of sampleTimes(until, every, from)) {
    yield* timed(
      cursor.advance(time, (collision) => meters.forEach((meter) => meter.collide(collision))),
      cursor,
      until
    )
    const readings = meters.map((meter) => meter.sample(cursor.simulation))
    yield { share: time / until, piece: csvLines([rowOf(cursor.time, readings)], decimalComma) }
    if (cursor.atStop) return
  }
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
