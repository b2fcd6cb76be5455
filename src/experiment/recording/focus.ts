// A soft collision that the playhead has been brought to. A long run's lines are too coarse to show one, so its
// stretch of time is played again and sampled finely.
import type { Collision } from '../../physics/collision'
import type { Simulation } from '../../physics/simulation'
import { dot } from '../../physics/vector'
import { mapValues } from '../setup/field'
import type { Task } from './cursor'
import { Line, type Points } from './lines/line'
import { TotalLines } from './lines/totalLines'
import { seriesOf, type Series } from './lines/series'
import { ViewLines, type Following } from './lines/viewLines'
import { Recorder } from './recorder'
import type { Replay } from './replay'

export interface Focus {
  readonly collision: Collision
  /** From a little before first touch to a little after parting. */
  readonly from: number
  readonly to: number
  /** Of that contact alone, along the collision's normal. */
  readonly force: Points
}

/** The share of the contact's time that is shown on each side of it. */
const MARGIN = 0.4
const SAMPLES = 360

export function spanAround({ time, soft }: Collision): Pick<Focus, 'from' | 'to'> {
  const margin = MARGIN * (time - soft!.start)
  return { from: Math.max(0, soft!.start - margin), to: time + margin }
}

function forceOf(simulation: Simulation, { contacts: [{ ball, other, normal }], soft }: Collision): number {
  const contact = simulation
    .softContacts()
    .find(
      (each) =>
        each.start === soft!.start &&
        each.ball === ball &&
        each.other.kind === other.kind &&
        each.other.index === other.index
    )
  return contact ? 0 - contact.force * dot(contact.normal, normal) : 0
}

/** Plays a collision again, for its force and for all the lines that are being followed. */
export function* lookClosely(
  replay: Replay,
  collision: Collision,
  following: Following | undefined
): Task<{ focus: Focus; series: Series }> {
  const { from, to } = spanAround(collision)
  yield* replay.goTo(from > 0 ? from : -1)
  const { cursor } = replay
  const { scene } = cursor.simulation
  const [totals, view, force] = [
    new TotalLines(scene),
    following && new ViewLines(scene, following),
    new Line()
  ]
  const meter = {
    sample: (simulation: Simulation) => force.add(simulation.time, forceOf(simulation, collision))
  }
  const recorder = new Recorder(cursor, () => (to - from) / SAMPLES, [totals, meter, ...(view ? [view] : [])])
  // The curve's corners and its top are points of it.
  for (const time of [collision.soft!.start, collision.soft!.peakTime, collision.time, to]) {
    yield* recorder.advance(time)
    recorder.sampleNow()
  }
  const series = seriesOf(cursor.simulation, totals, view)
  const focus = { collision, from, to, force: force.pointsUpTo(cursor.time, 0) }
  cursor.release()
  return { focus, series }
}

/** A line, with a finer one in place of its own points over that one's time. */
function spliced<Whole extends Points | undefined>(whole: Whole, fine: Points | undefined): Whole {
  if (!whole || !fine) return whole
  const before = whole.times.findLastIndex((time) => time < fine.times[0]) + 1
  const after = whole.times.findLastIndex((time) => time <= fine.times.at(-1)!) + 1
  const join = (part: 'times' | 'values') =>
    Float64Array.from([...whole[part].subarray(0, before), ...fine[part], ...whole[part].subarray(after)])
  return { ...whole, times: join('times'), values: join('values') }
}

export function withFineLines(whole: Series, fine: Series): Series {
  type Lines = Record<string, Points>
  const each = <Some extends Lines>(lines: Some, finer: Partial<Lines> = {}) =>
    mapValues<string, Points, Points>(lines, (points, name) => spliced(points, finer[name])) as Some
  const byIndex = (part: 'balls' | 'links') =>
    new Map([...whole[part]].map(([index, lines]) => [index, each(lines, fine[part].get(index))]))
  return {
    ...whole,
    totals: each(whole.totals, fine.totals),
    balls: byIndex('balls'),
    links: byIndex('links'),
    angularMomentum: spliced(whole.angularMomentum, fine.angularMomentum)
  }
}
