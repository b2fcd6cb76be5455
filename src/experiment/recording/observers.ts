import type { Scene } from '../../physics/scene'
import type { CollisionLog } from './log/collisionLog'
import { finish, type Cursor } from './cursor'
import { Reversibility } from './irreversible'
import { plotSpacing, Recorder, type Observer, type Spacing } from './recorder'
import type { Replay } from './replay'
import { RegionLines } from './lines/regionLines'
import { seriesOf, type Series } from './lines/series'
import { TotalLines } from './lines/totalLines'
import { ViewLines, type Following } from './lines/viewLines'

/** All that takes note of a run as it is recorded: the log, the plots' lines, and whoever joins in later. */
export class Observers {
  readonly totalLines: TotalLines
  readonly reversibility: Reversibility
  readonly recorder: Recorder
  viewLines: ViewLines | undefined
  private regionLines: RegionLines | undefined
  private readonly guests = new Map<string, Observer>()
  private readonly scene: Scene
  private readonly spacing: Spacing

  /** `last` is the cursor that records. */
  constructor(
    private readonly last: Cursor,
    private readonly log: CollisionLog,
    frameTime: number,
    private readonly replay: () => Replay
  ) {
    this.scene = last.simulation.scene
    this.spacing = plotSpacing(this.scene, frameTime)
    this.totalLines = new TotalLines(this.scene)
    this.reversibility = new Reversibility(this.scene)
    this.recorder = new Recorder(last, this.spacing, this.all)
  }

  series(): Series {
    return {
      ...seriesOf(this.last.simulation, this.totalLines, this.viewLines),
      regions: this.regionLines?.points()
    }
  }

  *follow(following: Following): Generator<number, void, void> {
    const wanted =
      following.balls.length > 0 ||
      following.links?.length ||
      following.reference !== 'lab' ||
      following.angularMomentum
    const lines = wanted ? new ViewLines(this.scene, following) : undefined
    yield* this.observe('lines', lines)
    this.viewLines = lines
    const regionLines = following.regions && new RegionLines(this.scene, following.regions)
    yield* this.observe('regions', regionLines)
    this.regionLines = regionLines
  }

  /**
   * Shows an observer the run from a time on, in place of any other in that role. What is already recorded
   * is replayed for it first, yielding the share that is done.
   */
  *observe(role: string, observer: Observer | undefined, from = 0): Generator<number, void, void> {
    if (observer) {
      const replay = this.replay()
      if (from > 0) for (const task = replay.goTo(Math.min(from, this.last.time)); !task.next().done;) yield 0
      const { cursor } = replay
      const recorder = new Recorder(cursor, this.spacing, [observer])
      // The run may go on while the replay catches up with it.
      while (cursor.time < this.last.time && !cursor.atStop) {
        const task = recorder.advance(this.last.time)
        while (!task.next().done) yield (cursor.time - from) / (this.last.time - from)
      }
      // Collisions at t = 0 may have been recorded with no time passing.
      if (this.last.time === 0 && this.log.count > 0) finish(recorder.advance(0))
      cursor.release()
      this.guests.set(role, observer)
    } else this.guests.delete(role)
    this.recorder.observers = this.all
  }

  private get all(): Observer[] {
    return [this.log, this.totalLines, this.reversibility, ...this.guests.values()]
  }
}
