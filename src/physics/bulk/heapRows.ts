import { PLACES, TERMS, type Rows } from '../rows/rows'
import { NONE, Scratch } from '../rows/scratch'
import { RECORD, VX, VY } from '../state/balls'
import type { World } from '../world'
import type { Heap } from './heap'
import { HeapGeometry } from './heapGeometry'
import { HeapWalls } from './heapWalls'

/**
 * A heap as rows: one for each contact. Its members, which are single balls and groups, each have a place
 * in vectors that are scaled by √mass. So ½v·v is the kinetic energy of them all. If there is friction, as
 * many rows follow for the contacts' slips.
 */
export class HeapRows {
  /** The balls' own are stale until `store`. */
  velocities = NONE
  /** What gravity adds to the velocities in a second, and what the contacts do in the coming step. */
  fall = NONE
  pushes = NONE
  /** The first ball of each member, and its least radius. */
  leads: number[] = []
  sizes = NONE
  smallest = Infinity

  readonly walls: HeapWalls
  readonly geometry: HeapGeometry

  /** Each ball's member's place. */
  places = new Int32Array(0)
  private reaches = NONE
  private readonly scratch = new Scratch()

  constructor(
    private readonly world: World,
    readonly heap: Heap,
    readonly rows: Rows
  ) {
    this.walls = new HeapWalls(world, this)
    this.geometry = new HeapGeometry(world, this)
  }

  load(): void {
    const { heap, rows, scratch } = this
    const { balls, scene, spins } = this.world
    if (this.places.length === 0) this.places = new Int32Array(balls.count)
    const count = heap.groups.reduce((left, group) => left - group.balls.length + 1, heap.balls.length)
    scratch.reset()
    const withWalls = count + heap.walls.length
    rows.reset(withWalls, (heap.isRough ? 2 : 1) * heap.count)
    ;[this.velocities, this.fall, this.pushes] = [0, 0, 0].map(() => scratch.take(PLACES * withWalls))
    ;[this.sizes, this.reaches] = [scratch.take(count), scratch.take(count)]
    const { velocities, fall, sizes, places } = this
    const leads: number[] = (this.leads = [])
    let smallest = Infinity
    for (const ball of heap.balls) {
      const group = heap.groups.length > 0 ? balls.bodies[ball] : undefined
      if (group && group.balls[0] !== ball) {
        places[ball] = places[group.balls[0]]
        continue
      }
      // Only friction can turn a single ball.
      const inertia = group ? group.inverseInertia && group.inertia : heap.isRough ? spins.inertia(ball) : 0
      const at = rows.addBody(group ? group.mass : scene.balls.mass[ball], inertia > 0 ? 1 / inertia : 0)
      const root = 1 / rows.scales[at]
      velocities[at] = root * (group ? group.vx : balls.records[ball * RECORD + VX])
      velocities[at + 1] = root * (group ? group.vy : balls.records[ball * RECORD + VY])
      fall[at] = root * balls.gx
      fall[at + 1] = root * balls.gy
      if (inertia > 0) velocities[at + 2] = (group ? group.spin : spins.spinOf(ball)) * Math.sqrt(inertia)
      if (group) this.reaches[leads.length] = group.reach
      const size = (sizes[leads.length] = group ? group.smallestRadius : balls.radius(ball))
      if (size < smallest) smallest = size
      places[ball] = at
      leads.push(ball)
    }
    this.smallest = smallest
    this.walls.load()
    this.geometry.load()
  }

  /** An array of zeros, which lasts until the next `load`. */
  take(length: number): Float64Array {
    return this.scratch.take(length)
  }

  takeWhole(length: number): Int32Array {
    return this.scratch.takeWhole(length)
  }

  placeOf(ball: number): number {
    return this.places[ball]
  }

  /** A bound on the speeds of the kth member's balls, after the coming step's forces have acted for a time. */
  speedOf(k: number, later: number): number {
    const { velocities, fall, pushes } = this
    const { scales } = this.rows
    const at = PLACES * k
    const x = velocities[at] + (fall[at] + pushes[at]) * later
    const y = velocities[at + 1] + (fall[at + 1] + pushes[at + 1]) * later
    const spin = (velocities[at + 2] + pushes[at + 2] * later) * scales[at + 2]
    return Math.sqrt(x * x + y * y) * scales[at] + Math.abs(spin) * this.reaches[k]
  }

  /** The greatest of those speeds, each in its member's radii a second. */
  greatestPace(later: number): number {
    let pace = this.walls.fastest(later) / this.smallest
    for (let k = 0; k < this.leads.length; k++) {
      const speed = this.speedOf(k, later)
      if (speed > pace * this.sizes[k]) pace = speed / this.sizes[k]
    }
    return pace
  }

  /** Gives the member at a place its velocity from the vector. */
  store(at: number): void {
    if (at >= PLACES * this.leads.length) return this.walls.store(at)
    const { velocities } = this
    const { scales } = this.rows
    const { balls, spins } = this.world
    const ball = this.leads[at / PLACES]
    const group = this.heap.groups.length > 0 ? balls.bodies[ball] : undefined
    const vx = velocities[at] * scales[at]
    const vy = velocities[at + 1] * scales[at]
    const spin = velocities[at + 2] * scales[at + 2]
    if (group) Object.assign(group, { vx, vy, spin })
    else {
      balls.records[ball * RECORD + VX] = vx
      balls.records[ball * RECORD + VY] = vy
      if (scales[at + 2] > 0) spins.setSpin(ball, spin)
    }
  }

  /** Adds a row's impulse to the velocities, and books what a surface has to do with it. */
  push(row: number, impulse: number): void {
    const { ends, terms, scales } = this.rows
    const other = this.heap.pairs[2 * (row % this.heap.count) + 1]
    const wall = this.walls.of(other)
    if (wall) this.walls.bookImpulse(row, impulse, wall)
    this.rows.push(row, impulse, this.velocities)
    if (other >= 0) return
    const size = -impulse / scales[ends[2 * row]]
    this.world.ledger.giveToFixed(size * terms[TERMS * row], size * terms[TERMS * row + 1])
  }
}
