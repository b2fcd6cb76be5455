import type { FlatCollision } from '../../../physics/ledger/flatCollision'
import { LAB, originOf, type Reference } from '../../../physics/measure/reference'
import { wrapped } from '../../../physics/periodic'
import { actingGravity, type Scene } from '../../../physics/scene'
import type { Simulation } from '../../../physics/simulation'
import { add, scale, subtract, type Vector } from '../../../physics/vector'
import { movingBall } from '../freeBody'
import { FEW_BALLS, type Observer } from '../recorder'
import { frameShift } from './frameShift'
import { Marks } from './marks'
import { pathThrough, type BallPath, type Path, type Traced } from './path'
import { RollingStarts, startOfRolling } from './rolling'

/** A path takes this many corners between two regular samples. More are a rattle too fine to see. */
const MOST_CORNERS = 12

/** Traces paths as a view that goes with the frame of reference sees them, with a corner at each collision. */
export class Tracer implements Observer {
  private readonly marks: Map<Traced, Marks>
  /** By ball. Empty unless balls can roll. */
  private readonly rolling = new Map<number, RollingStarts>()
  private readonly state: Float64Array
  /** The frame of reference at the last sample. */
  private frame = { time: 0, shift: LAB.position, velocity: LAB.velocity }

  /** `interval` is the time between regular samples, and `mostMarks` is for all the paths together. */
  constructor(
    private readonly scene: Scene,
    traced: readonly Traced[],
    private readonly reference: Reference,
    private readonly interval: number,
    mostMarks = Infinity
  ) {
    this.marks = new Map(traced.map((each) => [each, new Marks(scene.arena, mostMarks / traced.length)]))
    this.state = new Float64Array(scene.balls.state.length)
    if (scene.balls.inertia && (scene.table || actingGravity(scene).some(Boolean)))
      for (const ball of traced) if (ball !== 'centre') this.rolling.set(ball, new RollingStarts())
  }

  collide(collision: FlatCollision): boolean {
    const { time } = collision
    if (this.rolling.size > 0)
      for (let k = 0; k < collision.ballCount; k++) this.rolling.get(collision.ball(k))?.interrupt(time)
    // Any collision may bend the centre's path, and one of the frame's own ball bends every path.
    if (this.scene.balls.count <= FEW_BALLS || collision.hasBall((ball) => ball === this.reference)) {
      return this.hasRoom(this.marks.values().next().value, time)
    }
    if (!collision.hasBall((ball) => this.marks.has(ball))) return false
    for (const { index, position, after } of collision.describe().balls) {
      const marks = this.marks.get(index)
      if (this.hasRoom(marks, time)) this.mark(marks!, time, position, after)
    }
    return false
  }

  sample(simulation: Simulation): void {
    const { time } = simulation
    const { scene, reference } = this
    const state = simulation.readBalls(this.state)
    const { velocity } = originOf(reference, state, scene.balls.mass)
    this.frame = { time, shift: frameShift(scene, reference, time, state), velocity }
    for (const [traced, marks] of this.marks) {
      const subject = originOf(traced, state, scene.balls.mass)
      this.mark(marks, time, subject.position, subject.velocity)
    }
    if (this.rolling.size > 0) this.foreseeRolling(simulation)
  }

  forgetBefore(time: number): void {
    for (const marks of this.marks.values()) marks.forgetBefore(time)
    for (const starts of this.rolling.values()) starts.forgetBefore(time)
  }

  /** Each path up to the time of a simulation, which may be behind the last sample. */
  pathsUpTo(simulation: Pick<Simulation, 'time' | 'readBalls'>): Map<Traced, Path> {
    const { time } = simulation
    const { scene } = this
    const state = simulation.readBalls(this.state)
    const shift = frameShift(scene, this.reference, time, state)
    return new Map(
      [...this.marks].map(([traced, marks]) => {
        const place = subtract(originOf(traced, state, scene.balls.mass).position, shift)
        return [traced, pathThrough(scene.arena, marks.placesUpTo(time, place))]
      })
    )
  }

  /** Adds to balls' paths where they began to roll, up to a time. */
  withRolling(paths: BallPath[], time: number): BallPath[] {
    if (this.rolling.size === 0) return paths
    return paths.map((path) => ({ ...path, rolling: this.rolling.get(path.ball)!.placesUpTo(time) }))
  }

  private foreseeRolling(simulation: Simulation): void {
    const { scene, state } = this
    const turning = simulation.readTurning()
    for (const { ball, time } of simulation.pocketed()) this.rolling.get(ball)?.interrupt(time)
    for (const [ball, starts] of this.rolling) {
      starts.interrupt(simulation.time)
      const start = startOfRolling(simulation, ball, movingBall(scene.balls, state, turning, ball))
      if (start)
        starts.foresee({
          time: start.time,
          place: wrapped(scene.arena, this.seen(start.time, start.position))
        })
    }
  }

  private hasRoom(marks: Marks | undefined, time: number): boolean {
    return marks !== undefined && marks.timeBack(MOST_CORNERS) < time - this.interval
  }

  private mark(marks: Marks, time: number, position: Vector, velocity: Vector): void {
    marks.add({ time, place: this.seen(time, position), velocity: subtract(velocity, this.frame.velocity) })
  }

  /** The frame is taken to have kept the velocity of the last sample. */
  private seen(time: number, position: Vector): Vector {
    const { frame } = this
    return subtract(position, add(frame.shift, scale(frame.velocity, time - frame.time)))
  }
}
