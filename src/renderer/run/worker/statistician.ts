import { GasLines } from '../../../experiment/recording/lines/gasLines'
import type { Recording } from '../../../experiment/recording/recording'
import { gasTheory } from '../../../physics/measure/gasTheory'
import { speedDistributions } from '../../../physics/measure/speedDistribution'
import type { Statistics, StatisticsRequest } from '../protocol'

/** Keeps a run's statistics, once they have been asked for. */
export class Statistician {
  private lines: GasLines | undefined

  constructor(private readonly recording: Recording) {}

  /** Yields the share of the run that has been replayed for them. */
  *begin({ from, groups, regions }: StatisticsRequest): Generator<number, void, void> {
    const lines = new GasLines(this.recording.scene, groups, regions)
    this.lines = undefined
    yield* this.recording.observe('statistics', lines, from)
    this.lines = lines
  }

  read(): Statistics | undefined {
    const { lines, recording } = this
    if (!lines) return
    const record = lines.read()
    const speeds = speedDistributions(recording.scene, recording.readBalls(), lines.groups)
    const temperature = record.averages[0].temperature?.value ?? speeds[0].temperature
    return { ...record, speeds, theory: gasTheory(recording.scene, temperature) }
  }
}
