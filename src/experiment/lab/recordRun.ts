import type { Setup } from '../experiment'
import { GasGauge, regionRequest } from '../gas/gauge'
import { isGas } from '../gas/regions'
import { BALL_LINES, FORCE_LINES } from '../quantities/lines'
import { Cursor } from '../recording/cursor'
import type { Series } from '../recording/lines/series'
import { Recording } from '../recording/recording'
import { toScene } from '../toScene'
import { FirstCollisions, MOST_LISTED, withNames } from './firstCollisions'
import { indicesApart } from './objectSettings'
import type { RunRecord } from './records'
import { keptSeries } from './series'
import { swingMeterFor } from './swings'
import { startRun } from '../code/startRun'

/** A run as far as it was played. */
export interface Played {
  readonly setup: Setup
  readonly duration: number
  /** The indices of the balls that are to have lines of their own. */
  readonly followed: readonly number[]
  /** What the window has already, in the lab's frame. It spares a long run being played again. */
  readonly seen?: { readonly series: Series; readonly collisionCount: number }
}

/** Plays a run again, to the same bits, and takes down what it shows. Yields the share that is done. */
export function* recordRun({ setup, duration, followed, seen }: Played): Generator<number, RunRecord, void> {
  const simulation = startRun(toScene(setup))
  const table = new FirstCollisions(setup.balls.length, MOST_LISTED.kept)
  const note = table.add.bind(table)
  function* reporting(task: Generator<unknown>, isEnough = () => false) {
    while (!isEnough() && !task.next().done) yield simulation.time / duration || 0
  }

  if (seen) yield* reporting(Cursor.on(simulation).advance(duration, note), () => table.isFull)
  else {
    const recording = new Recording(simulation)
    const angularMomentum = !setup.physics.track
    yield* reporting(
      recording.follow({
        reference: 'lab',
        balls: followed,
        quantities: Object.keys({
          ...BALL_LINES,
          ...((setup.physics.stiffness || setup.links.length > 0) && FORCE_LINES)
        }),
        links: indicesApart(setup, 'links'),
        angularMomentum,
        ...(isGas(setup) && { regions: regionRequest(setup) })
      })
    )
    yield* reporting(recording.seek(duration, note))
    seen = { series: recording.series(), collisionCount: recording.log.count }
  }
  const gauge = isGas(setup) ? new GasGauge(setup) : undefined
  for (const task = gauge?.advance(duration); task && !task.next().done;)
    yield gauge!.simulation.time / duration || 0
  const collisions = table.briefs.map((brief) => withNames(setup, brief))
  const swings = swingMeterFor(setup)?.swingsBy(duration)
  return {
    duration,
    // The window's count can be a frame behind its lines.
    collisionCount: Math.max(seen.collisionCount, collisions.at(-1)?.number ?? 0),
    setup,
    collisions,
    ...(swings && { swings }),
    ...(gauge && { averages: gauge.read() }),
    series: keptSeries(setup, seen.series)
  }
}
