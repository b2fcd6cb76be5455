import { forcesOn } from './forcesOn'
import { elasticEnergy, readLinks, softContacts } from './linked/reading'
import { wrap } from './periodic'
import { ORIENTATION_SIZE, STATE_SIZE, TURNING_SIZE, type Scene } from './scene'
import type {
  ContactForce,
  Ended,
  Jam,
  LinkState,
  Pocketed,
  Simulation,
  SoftContact,
  Totals
} from './simulation'
import { BallMotion } from './state/ballMotion'
import { FLOAT_ZERO, TICKS_PER_MICROSECOND } from './state/clock'
import { World } from './world'

/** All that can be read of a run of the exact solver. None of it changes the run. */
export class Readings implements Omit<Simulation, 'advance'> {
  time = 0
  /** `time` on the clock's local scale. */
  protected localTime = FLOAT_ZERO
  protected readonly world: World

  constructor(readonly scene: Scene) {
    this.world = new World(scene)
  }

  get ended(): Ended | undefined {
    return this.world.ended
  }

  get collisions(): Simulation['collisions'] {
    return { ...this.world.events.collisions }
  }

  get work(): number {
    return this.world.clock.work / TICKS_PER_MICROSECOND
  }

  get jam(): Jam | undefined {
    return this.world.events.jam
  }

  readBalls(into: Float64Array = new Float64Array(this.scene.balls.count * STATE_SIZE)): Float64Array {
    const { balls, grid } = this.world
    const { origin, width, height } = this.scene.arena
    const motion = new BallMotion()
    for (let ball = 0; ball < balls.count; ball++) {
      const { x, y, vx, vy } = balls.read(ball, this.localTime, motion)
      into[ball * STATE_SIZE] = grid.periodic ? wrap(x, origin[0], width) : x
      into[ball * STATE_SIZE + 1] = grid.periodic ? wrap(y, origin[1], height) : y
      into[ball * STATE_SIZE + 2] = vx
      into[ball * STATE_SIZE + 3] = vy
    }
    return into
  }

  readTurning(into?: Float64Array): Float64Array {
    return this.world.spins.readAll(TURNING_SIZE, (ball) => this.world.spins.read(ball, this.localTime), into)
  }

  readOrientations(into?: Float64Array): Float64Array {
    return this.world.spins.readAll(
      ORIENTATION_SIZE,
      (ball) => this.world.spins.orientation(ball, this.localTime),
      into
    )
  }

  readWalls(): Float64Array {
    const { moving } = this.world.surfaces
    const state = new Float64Array(moving.length > 0 ? STATE_SIZE * this.scene.walls.length : 0)
    const motion = new BallMotion()
    for (const wall of moving) {
      const { x, y, vx, vy } = wall.read(this.localTime, motion)
      // Adding 0 turns −0 into 0.
      state.set([x + 0, y + 0, vx + 0, vy + 0], STATE_SIZE * wall.index)
    }
    return state
  }

  readLinks(): LinkState[] {
    return readLinks(this.world, this.localTime)
  }

  softContacts(): SoftContact[] {
    return softContacts(this.world, this.localTime)
  }

  pocketed(): readonly Pocketed[] {
    return [...this.world.pocketed]
  }

  forcesOn(ball: number): ContactForce[] {
    return forcesOn(this.world, ball, this.localTime)
  }

  joined(): number[][] {
    const groups = new Set(this.world.balls.bodies.filter((body) => body && body.balls.length > 1))
    return [...groups].map((body) => body!.balls.toSorted((a, b) => a - b))
  }

  totals(): Totals {
    return this.world.ledger.totals(this.localTime, elasticEnergy(this.world, this.localTime))
  }
}
