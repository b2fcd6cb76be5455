import { takeCheckpoint, type Checkpoint } from '../../physics/checkpoint'
import type { Collision } from '../../physics/collision'
import { listenerOf, type AdvanceOptions, type Listener, type Simulation } from '../../physics/simulation'
import { advanceToStop, hasStopped } from '../../physics/stop'

/** Work that yields every millisecond or two, so that its caller can set it aside or drop it. */
export type Task<Result = void> = Generator<void, Result, void>

/** Does a task in one go. */
export function finish<Result>(task: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = task.next()
    if (step.done) return step.value
  }
}

/** The simulation's units of work between two yields. */
const SLICE = 2000

/** One simulation, and the cursor whose state it holds at present. */
interface Shared {
  readonly simulation: Simulation
  holder?: Cursor
}

/**
 * A place in a run. Several can be in one run at once (its end, the playhead, a search of the log), and
 * they take turns with one simulation, since a checkpoint fits only the simulation that it came from.
 */
export class Cursor {
  private constructor(
    private readonly shared: Shared,
    /** Its state, while another cursor has the simulation. */
    private parked?: Checkpoint
  ) {}

  static on(simulation: Simulation): Cursor {
    const shared: Shared = { simulation }
    return (shared.holder = new Cursor(shared))
  }

  /** Another cursor in the same run. */
  fork(at: Checkpoint): Cursor {
    return new Cursor(this.shared, at)
  }

  get time(): number {
    return (this.parked ?? this.shared.simulation).time
  }

  /** The simulation in this cursor's state. Do not keep it across a yield. */
  get simulation(): Simulation {
    const { shared } = this
    if (this.parked) {
      if (shared.holder) shared.holder.parked = takeCheckpoint(shared.simulation)
      this.parked.restore()
      this.parked = undefined
      shared.holder = this
    }
    return shared.simulation
  }

  /** Whether it is where the scene's `stop` ends the run. */
  get atStop(): boolean {
    return hasStopped(this.simulation, this.simulation.scene.stop)
  }

  /** Says that this cursor will not be used again, which spares saving its state. */
  release(): void {
    if (this.shared.holder === this) this.shared.holder = undefined
  }

  /**
   * Runs on to `until` or the scene's stop; or to the end of the instant at which `onCollision` returns
   * true, and then gives true.
   */
  advance(until: number, onCollision?: (collision: Collision) => boolean | void): Task<boolean> {
    return this.advanceFlat(until, listenerOf({ onCollision }))
  }

  /** The same, for a listener that seldom needs a collision described. `others` hear of what it does not. */
  *advanceFlat(
    until: number,
    listener?: Listener,
    others?: Pick<AdvanceOptions, 'onPlainBounce' | 'onTouch' | 'onPocket'>
  ): Task<boolean> {
    let end = until
    let stopped = false
    const options: AdvanceOptions = {
      budget: SLICE,
      ...others,
      onFlatCollision:
        listener &&
        ((collision) => {
          if (!listener(collision)) return false
          end = Math.min(end, collision.time)
          return (stopped = true)
        })
    }
    const { stop } = this.shared.simulation.scene
    while (!advanceToStop(this.simulation, end, stop, options)) yield
    return stopped
  }
}
