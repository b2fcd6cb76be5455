import { formatCount } from '../src/experiment/wording'
import type { Span } from './fall'
import { PACE, type Figure, type Group } from './figure'
import { measure } from './measure'
import type { Rival, Subject } from './subject'

interface Contest {
  readonly span: Span
  readonly rivals: readonly Rival[]
  /** The least that Carom's speed may be: against the fastest rival, and against real time in its slowest second. */
  readonly lead?: number
  readonly slowest?: number
  /** The most overlap while it pours, in percent of a radius. */
  readonly overlap: number
}

const POUR = {
  span: { timed: 5, settled: 10 },
  rivals: ['Box2D', 'Rapier', 'Rapier SIMD'],
  overlap: 10
} as const
const SMALL = { span: { timed: 20, settled: 20 }, rivals: ['Box2D'], slowest: 1, overlap: 1 } as const

const percent = (fraction: number) => `${Number((100 * fraction).toPrecision(2))}%`

const contest =
  (subject: Subject, { span, rivals, lead, slowest, overlap }: Contest): Group =>
  async ({ tries, other }) => {
    const line = async (name: string, engine: Partial<Subject>) => {
      const result = await measure('fall', { ...subject, ...engine }, span, tries)
      const end = result.givenUp ? 'given up, so under' : `at rest ${percent(result.restingOverlap)}`
      const overlaps = `overlap ${percent(result.overlap)}, ${end}`
      return { name: `First ${span.timed} s: ${name} (${overlaps})`, value: result.pace, unit: PACE, result }
    }
    const own = await line('Carom', {})
    const others: Figure[] = []
    for (const rival of rivals) others.push(await line(rival, { rival }))
    const fastest = Math.max(...others.map(({ value }) => value))
    // Release 1.0 would only be given up.
    if (other && !other.isFirstRelease) others.push(await line(other.name, { build: other.path }))

    const { result } = own
    const rival = rivals.length > 1 ? 'the fastest rival' : rivals[0]
    return [
      own,
      ...others,
      { name: `Carom against ${rival}`, value: result.pace / fastest, unit: '×', atLeast: lead },
      { name: 'Its slowest simulated second', value: result.slowest, unit: PACE, atLeast: slowest },
      { name: 'From a cold start', value: result.cold.pace, unit: PACE },
      { name: 'Its slowest second from a cold start', value: result.cold.slowest, unit: PACE },
      { name: 'Its deepest overlap', value: 100 * result.overlap, unit: '% of a radius', atMost: overlap },
      { name: 'Its overlap at rest', value: 100 * result.restingOverlap, unit: '% of a radius', atMost: 1 }
    ]
  }

/** Lasting contact, in groups that can be run alone. */
export const heapGroups: Record<string, Group> = {
  pour: contest({ scene: 'pile', count: 2000 }, { ...POUR, lead: 1.5, slowest: 1 }),
  largePour: contest({ scene: 'pile', count: 5000 }, { ...POUR, lead: 1 }),
  roughPour: contest({ scene: 'roughPile', count: 2000 }, { ...POUR, lead: 1 }),
  pile: contest({ scene: 'pile', count: 200 }, { ...SMALL, lead: 1 }),
  galton: contest({ scene: 'galtonBoard', count: 500 }, { ...SMALL, lead: 1, overlap: 10 }),
  masses: contest({ scene: 'mixedPile', count: 250 }, { ...SMALL, span: { timed: 5, settled: 10 } }),

  async cooling({ tries }) {
    const [subject, span] = [{ scene: 'coolingGas', count: 1000 } as const, SMALL.span]
    const own = await measure('fall', subject, span, tries)
    const rival = await measure('fall', { ...subject, rival: 'Box2D' }, span, tries)
    return [
      { name: '1,000 cooling at 0.3, first 20 s: Carom', value: own.pace, unit: PACE, atLeast: 1 },
      { name: '1,000 cooling at 0.3, first 20 s: Box2D', value: rival.pace, unit: PACE }
    ]
  },

  async break() {
    const { pace, seconds } = await measure('breaks')
    return [
      { name: 'A break at pool, until it rests', value: pace, unit: PACE, atLeast: 300 },
      { name: 'Its mean cost', value: 1000 * seconds, unit: 'CPU ms' }
    ]
  },

  heapSeeks: () => measure('heapSeeks'),

  async slices() {
    const figures: Figure[] = []
    for (const count of [5000, 50_000]) {
      const { longest } = await measure('slices', { scene: 'packedPile', count })
      const name = `The longest slice of work in a heap of ${formatCount(count)}`
      figures.push({ name, value: 1000 * longest, unit: 'CPU ms' })
    }
    return figures
  }
}
