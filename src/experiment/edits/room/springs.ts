import { cosine, square } from '../../../physics/elementary'
import { nearestImage } from '../../../physics/periodic'
import type { Experiment } from '../../experiment'
import { nearestOnWall, type Segment } from '../geometry'
import { Obstacles } from './obstacles'

/** Each ball may move this share of its radius before its neighbours are listed again. */
const SKIN = 0.4
/** A turn, in degrees, that never repeats: balls with one centre are each pushed another way. */
const GOLDEN_ANGLE = 180 * (3 - Math.sqrt(5))

/** The balls as soft discs, which push on whatever they overlap with a force equal to the depth. */
export class Springs {
  /** x and y of each ball, and then of each peg. */
  readonly places: Float64Array
  readonly radius: Float64Array
  readonly force: Float64Array
  /** One more than the number of things near each ball. As its mass, this keeps any packing stable. */
  readonly inertia: Float64Array
  /** The deepest true overlap, as a share of the radii, and the sum of all squared depths, margin included. */
  worst = 0
  energy = 0

  private readonly walls = new Obstacles(this.experiment.arena, this.experiment.walls)
  private listedAt: Float64Array | undefined
  private pairs: number[] = []
  private byWalls: { ball: number; wall: Segment }[] = []

  constructor(private readonly experiment: Experiment) {
    const circles = [...experiment.balls, ...experiment.pegs]
    this.places = Float64Array.from(circles.flatMap(({ position }) => position))
    this.radius = Float64Array.from(circles, ({ radius }) => radius)
    this.force = new Float64Array(this.places.length)
    this.inertia = new Float64Array(circles.length)
  }

  /** Works out the forces on discs that are larger by the share `margin`. */
  press(margin: number): void {
    const { places, radius, force } = this
    const { arena, balls, physics } = this.experiment
    if (this.hasStrayed()) this.listNeighbours()
    force.fill(0)
    this.worst = this.energy = 0

    const { pairs } = this
    for (let k = 0; k < pairs.length; k += 2) {
      const i = pairs[k]
      const j = pairs[k + 1]
      if (i >= balls.length && j >= balls.length) continue
      const dx = places[2 * i] - places[2 * j]
      const dy = places[2 * i + 1] - places[2 * j + 1]
      this.push(i, j, dx, dy, radius[i] + radius[j], margin)
    }
    for (const { ball, wall } of this.byWalls) {
      const [x, y] = nearestOnWall([places[2 * ball], places[2 * ball + 1]], wall)
      this.push(ball, -1, places[2 * ball] - x, places[2 * ball + 1] - y, radius[ball], margin)
    }
    if (arena.boundary === 'walls') {
      this.confine(0, arena.origin[0], arena.width, margin)
      this.confine(1, arena.origin[1], arena.height, margin)
    }
    if (physics.track) for (let i = 1; i < force.length; i += 2) force[i] = 0
  }

  /** Pushes `i` along (dx, dy), and `j`, if it is a circle, the other way. */
  private push(i: number, j: number, dx: number, dy: number, reach: number, margin: number): void {
    const { arena } = this.experiment
    if (arena.boundary === 'periodic') {
      dx = nearestImage(dx, arena.width)
      dy = nearestImage(dy, arena.height)
    }
    const apart = Math.sqrt(dx * dx + dy * dy)
    const depth = reach * (1 + margin) - apart
    if (depth <= 0) return
    this.worst = Math.max(this.worst, 1 - apart / reach)
    this.energy += depth * depth
    const x = depth * (apart > 0 ? dx / apart : cosine(i * GOLDEN_ANGLE))
    const y = depth * (apart > 0 ? dy / apart : cosine(i * GOLDEN_ANGLE - 90))
    this.force[2 * i] += x
    this.force[2 * i + 1] += y
    if (j < 0) return
    this.force[2 * j] -= x
    this.force[2 * j + 1] -= y
  }

  private confine(axis: number, start: number, size: number, margin: number): void {
    for (let i = 0; i < this.experiment.balls.length; i++) {
      const along = this.places[2 * i + axis] - start
      const clearance = Math.min(along, size - along)
      const depth = this.radius[i] * (1 + margin) - clearance
      if (depth <= 0) continue
      this.worst = Math.max(this.worst, 1 - clearance / this.radius[i])
      this.energy += depth * depth
      this.force[2 * i + axis] += along < size / 2 ? depth : -depth
    }
  }

  private hasStrayed(): boolean {
    const { places, radius, listedAt } = this
    if (!listedAt) return true
    for (let i = 0; i < radius.length; i++) {
      const dx = places[2 * i] - listedAt[2 * i]
      const dy = places[2 * i + 1] - listedAt[2 * i + 1]
      if (dx * dx + dy * dy > square(SKIN * radius[i])) return true
    }
    return false
  }

  private listNeighbours(): void {
    const { places, inertia } = this
    const { arena, balls } = this.experiment
    const grown = Array.from(this.radius, (radius, i) => ({
      position: [places[2 * i], places[2 * i + 1]] as const,
      radius: (1.02 + SKIN) * radius
    }))
    this.listedAt = places.slice()
    this.pairs = new Obstacles(arena, grown).pairs()
    this.byWalls = grown
      .slice(0, balls.length)
      .flatMap(({ position, radius }, ball) =>
        this.walls.near(position, radius).walls.map((wall) => ({ ball, wall }))
      )
    inertia.fill(2)
    for (const i of this.pairs) inertia[i]++
    for (const { ball } of this.byWalls) inertia[ball]++
  }
}
