import type { Collision } from '../../../physics/collision'
import { LAB, originOf, type Origin, type Reference } from '../../../physics/measure/reference'
import { STATE_SIZE, type Scene } from '../../../physics/scene'
import type { Simulation } from '../../../physics/simulation'
import { add, scale, subtract, type Vector } from '../../../physics/vector'
import { wrapped } from '../../../physics/periodic'
import { FEW_BALLS, type Observer } from '../recorder'

/** A line through x, y pairs, oldest first. A pair of NaNs breaks it, where it leaves a periodic arena. */
export type Path = Float64Array

export interface BallPath {
  readonly ball: number
  readonly points: Path
}

/** A ball by its index, or the centre of mass. */
export type Traced = number | 'centre'

interface Mark {
  readonly time: number
  /** From the frame's origin. */
  readonly place: Vector
}

/** A path takes this many corners between two regular samples. More are a rattle too fine to see. */
const MOST_CORNERS = 12

/** Traces paths in a frame of reference, with a corner at each collision. */
export class Tracer implements Observer {
  private readonly marks: Map<Traced, Mark[]>
  private readonly state: Float64Array
  private sampled: { readonly time: number; readonly origin: Origin } | undefined

  /** `interval` is the time between regular samples. */
  constructor(
    private readonly scene: Scene,
    traced: readonly Traced[],
    private readonly reference: Reference,
    private readonly interval: number
  ) {
    this.marks = new Map(traced.map((each) => [each, []]))
    this.state = new Float64Array(scene.balls.state.length)
  }

  collide({ time, balls }: Collision): boolean {
    // Any collision may bend the centre's path, and one of the frame's own ball bends every path.
    if (this.scene.balls.count <= FEW_BALLS || balls.some(({ index }) => index === this.reference)) {
      return this.hasRoom(this.marks.values().next().value, time)
    }
    for (const { index, position } of balls) {
      const marks = this.marks.get(index)
      if (this.hasRoom(marks, time)) marks!.push({ time, place: subtract(position, this.coast(time)) })
    }
    return false
  }

  sample(simulation: Simulation): void {
    const { time } = simulation
    const origin = this.read(simulation)
    for (const [traced, marks] of this.marks) {
      marks.push({ time, place: subtract(this.placeOf(traced), origin.position) })
    }
    this.sampled = { time, origin }
  }

  forgetBefore(time: number): void {
    for (const marks of this.marks.values()) {
      const firstKept = marks.findIndex((mark) => mark.time >= time)
      if (firstKept > 0) marks.splice(0, firstKept)
    }
  }

  /** Each path up to the simulation's time, laid so that it ends where its subject is in the lab. */
  pathsUpTo(simulation: Simulation): Map<Traced, Path> {
    const { position } = this.read(simulation)
    const pathOf = (traced: Traced, marks: Mark[]) =>
      this.toPath([...marks.map(({ place }) => add(place, position)), this.placeOf(traced)])
    return new Map([...this.marks].map(([traced, marks]) => [traced, pathOf(traced, marks)]))
  }

  private hasRoom(marks: Mark[] | undefined, time: number): boolean {
    return marks !== undefined && (marks.at(-MOST_CORNERS)?.time ?? -Infinity) < time - this.interval
  }

  /** Reads the balls into `state`, and gives the frame's origin. */
  private read(simulation: Simulation): Origin {
    const origin = originOf(this.reference, simulation.readBalls(this.state), this.scene.balls.mass)
    if (this.reference !== 'centre' || this.scene.arena.boundary !== 'periodic') return origin
    // The mean position jumps whenever a ball wraps round, so the centre is followed by its velocity.
    return { position: this.coast(simulation.time), velocity: origin.velocity }
  }

  /** Where the origin is, had it kept the velocity of the last sample. */
  private coast(time: number): Vector {
    const { time: then, origin } = this.sampled ?? { time, origin: LAB }
    return add(origin.position, scale(origin.velocity, time - then))
  }

  private placeOf(traced: Traced): Vector {
    if (traced === 'centre') return originOf(traced, this.state, this.scene.balls.mass).position
    return [this.state[traced * STATE_SIZE], this.state[traced * STATE_SIZE + 1]]
  }

  private toPath(places: readonly Vector[]): Path {
    const { arena } = this.scene
    const points: number[] = []
    for (const place of places) {
      const [x, y] = wrapped(arena, place)
      if (arena.boundary === 'periodic') {
        const [dx, dy] = [x - points[points.length - 2], y - points[points.length - 1]]
        if (Math.abs(dx) > arena.width / 2 || Math.abs(dy) > arena.height / 2) points.push(NaN, NaN)
      }
      points.push(x, y)
    }
    return Float64Array.from(points)
  }
}

export const ballPaths = (paths: ReadonlyMap<Traced, Path>): BallPath[] =>
  [...paths].flatMap(([ball, points]) => (ball === 'centre' ? [] : [{ ball, points }]))
