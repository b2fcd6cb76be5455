import { seededRandom } from '../src/experiment/generators/random'
import { finish } from '../src/experiment/recording/cursor'
import { Recording } from '../src/experiment/recording/recording'
import { toScene } from '../src/experiment/toScene'
import { createSimulation } from '../src/physics/createSimulation'
import type { Figure } from './figure'
import { gas } from './scenes'

const TEN_MINUTES = 600
const SEEKS = 100

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1e6
}

/** What a seek costs beside running the gas, and how a recording's memory grows. */
export function measureTimeline(): Figure[] {
  const scene = toScene(gas(1000))
  const running = cpuSeconds(() => createSimulation(scene).advance(TEN_MINUTES))
  const recording = new Recording(createSimulation(scene))
  const recordingCost = cpuSeconds(() => finish(recording.seek(TEN_MINUTES)))

  const random = seededRandom(1)
  const seeks = Array.from({ length: SEEKS }, () => {
    const time = TEN_MINUTES * random()
    // The least of three tries, so that the slowest seek is not merely the one that met a garbage collection.
    const tries = Array.from({ length: 3 }, () => {
      recording.rewind()
      return cpuSeconds(() => finish(recording.seek(time)))
    })
    return Math.min(...tries)
  })

  // Checkpoints are all that a recording holds of no fixed size. They rise and fall as they are thinned.
  const peakBytes = (until: number) => {
    let peak = 0
    while (recording.end < until) {
      finish(recording.seek(recording.end + 5))
      peak = Math.max(peak, recording.checkpoints.bytes)
    }
    return peak
  }
  const [firstHalfHour, secondHalfHour] = [peakBytes(1800), peakBytes(3600)]

  return [
    {
      name: 'Slowest seek in 10 min of 1,000 balls, against the run',
      value: (100 * Math.max(...seeks)) / running,
      unit: '%',
      atMost: 2
    },
    { name: 'Recording that run, against only running it', value: recordingCost / running, unit: '×' },
    { name: 'Checkpoints of an hour of that gas, at their peak', value: secondHalfHour / 1e6, unit: 'MB' },
    {
      name: 'That peak, against the first half hour’s',
      value: secondHalfHour / firstHalfHour,
      unit: '×',
      atMost: 1.1
    }
  ]
}
