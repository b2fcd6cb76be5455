import type { Collision } from '../../../physics/collision'
import {
  ballVelocities,
  centreVelocities,
  motionIn,
  originOf,
  totalMass,
  type FrameVelocities,
  type Reference
} from '../../../physics/measure/reference'
import { involving } from './collisionLog'
import type { Task } from '../cursor'
import type { LogEntry, LogPage } from './logPage'
import type { Recording } from '../recording'
import type { Replay } from '../replay'

/** A page of the log, with its totals as a frame of reference sees them. */
export function* viewPage(page: LogPage, reference: Reference, recording: Recording): Task<LogPage> {
  if (reference === 'lab') return page
  const mass = totalMass(recording.scene.balls.mass)
  const replay = recording.replay()
  const entries: LogEntry[] = []
  for (const entry of page.entries) {
    const frame =
      reference === 'centre'
        ? centreVelocities(entry, mass)
        : yield* velocitiesAround(entry, reference, replay)
    const [before, after] = [
      motionIn(entry.before, mass, frame.before),
      motionIn(entry.after, mass, frame.after)
    ]
    entries.push({ ...entry, before, after })
  }
  replay.cursor.release()
  return { ...page, reference, entries }
}

function* velocitiesAround({ number, time }: LogEntry, ball: number, replay: Replay): Task<FrameVelocities> {
  // The margin is well over the rounding within which an event counts as being at a time.
  yield* replay.goTo(time > 0 ? time * (1 - 1e-8) : -1)
  const records: Collision[] = []
  yield* replay.cursor.advance(time, (other) => {
    const wanted = other.number === number || (records.length === 1 && involving(ball)(other))
    if (wanted) records.push(other)
  })
  const { simulation } = replay.cursor
  const { velocity } = originOf(ball, simulation.readBalls(), simulation.scene.balls.mass)
  return ballVelocities(ball, records, velocity)
}
