import { seededRandom } from '../src/experiment/generators/random'
import { finish } from '../src/experiment/recording/cursor'
import { Recording } from '../src/experiment/recording/recording'
import { toScene } from '../src/experiment/toScene'
import { createSimulation } from '../src/physics/createSimulation'
import type { Figure } from './figure'
import { gas } from './scenes'
import { bytesHeld, cpuSeconds } from './usage'

const TEN_MINUTES = 600
const SEEKS = 100

function costOf(work: () => void): number {
  const start = cpuSeconds()
  work()
  return cpuSeconds() - start
}

/** What a seek costs beside running the gas, and how the recording process's memory grows. */
export function measureTimeline(): Figure[] {
  const scene = toScene(gas(1000))
  const running = costOf(() => createSimulation(scene).advance(TEN_MINUTES))
  const recording = new Recording(createSimulation(scene))
  const recordingCost = costOf(() => finish(recording.seek(TEN_MINUTES)))

  const random = seededRandom(1)
  const seeks = Array.from({ length: SEEKS }, () => {
    const time = TEN_MINUTES * random()
    // The least of three tries, so that the slowest seek is not merely the one that met a garbage collection.
    const tries = Array.from({ length: 3 }, () => {
      recording.rewind()
      return costOf(() => finish(recording.seek(time)))
    })
    return Math.min(...tries)
  })

  // Memory rises and falls as checkpoints are thinned, so its peaks are compared.
  const peaksUpTo = (until: number) => {
    const peaks = { live: 0, resident: 0 }
    while (recording.end < until) {
      finish(recording.seek(recording.end + 10))
      recording.series()
      peaks.resident = Math.max(peaks.resident, process.memoryUsage.rss())
      peaks.live = Math.max(peaks.live, bytesHeld())
    }
    return peaks
  }
  const [first, second] = [peaksUpTo(1800), peaksUpTo(3600)]

  return [
    {
      name: 'Slowest seek in 10 min of 1,000 balls, against the run',
      value: (100 * Math.max(...seeks)) / running,
      unit: '%',
      atMost: 2
    },
    { name: 'Recording that run, against only running it', value: recordingCost / running, unit: '×' },
    { name: 'The process’s peak memory in an hour of that gas', value: second.resident / 1e6, unit: 'MB' },
    {
      name: 'That peak, against the first half hour’s',
      value: second.resident / first.resident,
      unit: '×',
      atMost: 1.1
    },
    { name: 'Peak memory in use, garbage aside', value: second.live / 1e6, unit: 'MB' },
    {
      name: 'That peak, against the first half hour’s',
      value: second.live / first.live,
      unit: '×',
      atMost: 1.1
    }
  ]
}
