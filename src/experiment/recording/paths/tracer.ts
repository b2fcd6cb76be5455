import type { FlatCollision } from '../../../physics/ledger/flatCollision'
import { LAB, originOf, type Reference } from '../../../physics/measure/reference'
import type { Scene } from '../../../physics/scene'
import type { Simulation } from '../../../physics/simulation'
import { add, scale, subtract, type Vector } from '../../../physics/vector'
import { FEW_BALLS, type Observer } from '../recorder'
import { frameShift } from './frameShift'
import { Marks } from './marks'
import { pathThrough, type Path, type Traced } from './path'

/** A path takes this many corners between two regular samples. More are a rattle too fine to see. */
const MOST_CORNERS = 12

/** Traces paths as a view that goes with the frame of reference sees them, with a corner at each collision. */
export class Tracer implements Observer {
  private readonly marks: Map<Traced, Marks>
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
  }

  collide(collision: FlatCollision): boolean {
    const { time } = collision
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
  }

  forgetBefore(time: number): void {
    for (const marks of this.marks.values()) marks.forgetBefore(time)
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

  private hasRoom(marks: Marks | undefined, time: number): boolean {
    return marks !== undefined && marks.timeBack(MOST_CORNERS) < time - this.interval
  }

  /** The frame is taken to have kept the velocity of the last sample. */
  private mark(marks: Marks, time: number, position: Vector, velocity: Vector): void {
    const { frame } = this
    const shift = add(frame.shift, scale(frame.velocity, time - frame.time))
    marks.add({ time, place: subtract(position, shift), velocity: subtract(velocity, frame.velocity) })
  }
}
