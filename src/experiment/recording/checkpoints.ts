import { takeCheckpoint, type Checkpoint } from '../../physics/checkpoint'
import type { Simulation } from '../../physics/simulation'

/** A checkpoint, and how many collisions came before it. */
export interface Milestone {
  readonly checkpoint: Checkpoint
  readonly collisions: number
}

/** Half of these survive a thinning, so a seek replays 1/96 of the run at most. */
const MOST = 192
const FEWEST = 4
const MOST_BYTES = 160e6

/** The least work between two, for each ball. Taking one costs about a third of a unit for each. */
const WORK_PER_BALL = 9

/** Places to replay from, evenly spread over the work of a run. They thin out as it grows. */
export class Checkpoints {
  private kept: Milestone[]
  /** In the simulation's units of work, which count a heap's steps as well as collisions. */
  private spacing: number
  private lastWork = 0

  constructor(simulation: Simulation) {
    this.kept = [{ checkpoint: takeCheckpoint(simulation), collisions: 0 }]
    this.spacing = Math.max(16, WORK_PER_BALL * simulation.scene.balls.count)
  }

  get start(): Checkpoint {
    return this.kept[0].checkpoint
  }

  get bytes(): number {
    return this.kept.reduce((sum, { checkpoint }) => sum + checkpoint.bytes, 0)
  }

  /** Takes a checkpoint at the end of the run, if one is due. */
  offer(simulation: Simulation, collisions: number): void {
    if (simulation.work - this.lastWork < this.spacing) return
    this.lastWork = simulation.work
    this.kept.push({ checkpoint: takeCheckpoint(simulation), collisions })
    const { length } = this.kept
    if (length > MOST || (length > FEWEST && this.bytes > MOST_BYTES)) {
      this.kept = this.kept.filter((_, index) => index % 2 === 0)
      this.spacing *= 2
    }
  }

  /** The latest at or before a time. */
  atTime(time: number): Milestone {
    return this.kept.findLast(({ checkpoint }) => checkpoint.time <= time)!
  }

  /** The earliest after a time, if there is one. */
  afterTime(time: number): Milestone | undefined {
    return this.kept.find(({ checkpoint }) => checkpoint.time > time)
  }

  /** The latest from which a replay meets the collision with this number. */
  beforeCollision(number: number): Milestone {
    return this.kept.findLast(({ collisions }) => collisions < number)!
  }
}
