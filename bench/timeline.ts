import { keepCompiled } from '../src/cli/keepCompiled'
import { seededRandom } from '../src/experiment/generators/random'
import { finish } from '../src/experiment/recording/cursor'
import { Recording } from '../src/experiment/recording/recording'
import { toScene } from '../src/experiment/toScene'
import { createSimulation } from '../src/physics/createSimulation'
import type { Scene } from '../src/physics/scene'
import type { Figure } from './figure'
import { gas, pile } from './scenes'
import { bytesHeld, costOf } from './usage'

const TEN_MINUTES = 600
const SEEKS = 100

/** Records a scene up to a time. Its cost and that of only running are each the least of five turns, of which the first two are cold. */
function record(scene: Scene, until: number) {
  const turns = Array.from({ length: 5 }, () => {
    const running = costOf(() => createSimulation(scene).advance(until))
    let recording!: Recording
    const cost = costOf(() => finish((recording = new Recording(createSimulation(scene))).seek(until)))
    return { running, cost, recording }
  })
  return {
    running: Math.min(...turns.map(({ running }) => running)),
    cost: Math.min(...turns.map(({ cost }) => cost)),
    recording: turns.at(-1)!.recording
  }
}

/** In CPU seconds, of seeks to random times in what has been recorded. */
function slowestSeek(recording: Recording): number {
  const random = seededRandom(1)
  const seeks = Array.from({ length: 2 * SEEKS }, () => {
    const time = recording.end * random()
    // The least of three tries, so that the slowest seek is not merely the one that met a garbage collection.
    const tries = Array.from({ length: 3 }, () => {
      recording.rewind()
      return costOf(() => finish(recording.seek(time)))
    })
    return Math.min(...tries)
  })
  // The first half are for V8, which compiles the solver again once it has been restored.
  return Math.max(...seeks.slice(SEEKS))
}

/** What a seek costs in a heap, whose work is nearly all in the seconds before it comes to rest. */
export function measureHeapSeeks(): Figure[] {
  keepCompiled()
  const recording = new Recording(createSimulation(toScene(pile(2000))))
  finish(recording.seek(5))
  const value = 1000 * slowestSeek(recording)
  return [{ name: 'Slowest seek in the pour of 2,000', value, unit: 'CPU ms', atMost: 100 }]
}

/** What a seek costs beside running the gas, and how the recording process's memory grows. */
export function measureTimeline(): Figure[] {
  keepCompiled()
  const { running, cost, recording } = record(toScene(gas(1000)), TEN_MINUTES)
  const seek = slowestSeek(recording)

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
      value: (100 * seek) / running,
      unit: '%',
      atMost: 2
    },
    { name: 'Recording that run, against only running it', value: cost / running, unit: '×', atMost: 1.25 },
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
