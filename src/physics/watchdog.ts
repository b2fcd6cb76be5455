import type { Ended } from './simulation'
import { STALL_TRAVEL, STALL_WORK, STALL_WORK_PER_BALL } from './tolerances'
import { BallMotion } from './state/ballMotion'
import type { World } from './world'

/** Ends a run that cannot go on. It looks after counted work, so a run always ends at the same event. */
export class Watchdog {
  due: number
  private lastTime = 0
  private readonly patience: number
  private readonly motion = new BallMotion()

  constructor(private readonly world: World) {
    this.due = this.patience = STALL_WORK + STALL_WORK_PER_BALL * world.balls.count
  }

  look(): Ended | undefined {
    const { balls, clock, events, push } = this.world
    const { time } = events
    const passed = time - this.lastTime
    // The farthest that any ball can have gone since the last look, in its own radii.
    let travel = 0
    for (let ball = 0; ball < balls.count; ball++) {
      const { vx, vy } = balls.read(ball, clock.now, this.motion)
      const speed = Math.abs(vx) + Math.abs(vy) + push * passed
      travel = Math.max(travel, (speed * passed) / balls.radius(ball))
    }
    this.lastTime = time
    this.due = clock.work + this.patience
    return travel > STALL_TRAVEL ? undefined : { time, cause: 'stalled' }
  }
}
