import { PLACES, TERMS, type Rows } from '../rows/rows'
import { Scratch } from '../rows/scratch'
import { Separation } from '../space/separation'
import { BallMotion } from '../state/ballMotion'
import { RECORD, VX, VY } from '../state/balls'
import type { World } from '../world'
import { HeapWalls } from './heapWalls'
import { CONTACT, CURVATURE, NX, NY, type Heap } from './heap'

const NONE: Float64Array = new Float64Array(0)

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

  /** Each row's normal, as x and y; and the acceleration v²κ with which its sliding opens it. */
  normals = NONE
  curving = NONE

  readonly walls: HeapWalls

  /** Each ball's member's place. */
  private places = new Int32Array(0)
  private reaches = NONE
  private readonly scratch = new Scratch()
  private readonly motion = new BallMotion()
  private readonly probe = new Separation()
  /** How one ball of a row moves as seen from the other, as the latest `relate` found it. */
  private readonly relative = new Float64Array(2)

  constructor(
    private readonly world: World,
    readonly heap: Heap,
    readonly rows: Rows
  ) {
    this.walls = new HeapWalls(world, this)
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
    ;[this.normals, this.curving] = [scratch.take(2 * heap.count), scratch.take(heap.count)]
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
    this.aimNow()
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

  /** The acceleration v²κ with which sliding at these velocities opens a row's gap. */
  curvingAt(row: number, velocities: Float64Array): number {
    const { contacts } = this.heap
    const { relative } = this
    const at = CONTACT * row
    this.relate(row, velocities)
    const sliding = relative[0] * contacts[at + NY] - relative[1] * contacts[at + NX]
    return contacts[at + CURVATURE] * sliding * sliding
  }

  /** How much a row's gap grows in moving at these velocities for a time. */
  opening(row: number, velocities: Float64Array, time: number): number {
    const { contacts } = this.heap
    const curving = this.curvingAt(row, velocities)
    const at = CONTACT * row
    const straight = (this.relative[0] * contacts[at + NX] + this.relative[1] * contacts[at + NY]) * time
    // With κ = 1/d, the new distance is d√(1 + κ × excess). This form of that less d holds for a flat too.
    const excess = 2 * straight + contacts[at + CURVATURE] * straight * straight + curving * time * time
    return excess / (1 + Math.sqrt(1 + contacts[at + CURVATURE] * excess))
  }

  aimNow(): void {
    const { normals } = this
    const { contacts, count } = this.heap
    for (let row = 0; row < count; row++) {
      normals[2 * row] = contacts[CONTACT * row + NX]
      normals[2 * row + 1] = contacts[CONTACT * row + NY]
    }
    this.aim(0)
  }

  /**
   * Turns the rows to the normals and arms that they will have half-way through a step. A force along that
   * normal does no work while the gap stays closed, as a chord is square to its middle radius.
   */
  aimAtMidStep(step: number, velocities: Float64Array): void {
    const { motion, probe, relative, curving, normals } = this
    const { contacts, pairs, count } = this.heap
    const { balls, surfaces, clock } = this.world
    for (let row = 0; row < count; row++) {
      const at = CONTACT * row
      const other = pairs[2 * row + 1]
      curving[row] = this.curvingAt(row, velocities)
      if (other >= 0) {
        const turn = (contacts[at + CURVATURE] * step) / 2
        const x = contacts[at + NX] + turn * relative[0]
        const y = contacts[at + NY] + turn * relative[1]
        const scale = 1 / Math.sqrt(x * x + y * y)
        normals[2 * row] = x * scale
        normals[2 * row + 1] = y * scale
      } else {
        balls.read(pairs[2 * row], clock.now, motion)
        motion.x += (relative[0] * step) / 2
        motion.y += (relative[1] * step) / 2
        surfaces.measure(~other, motion, probe, clock.now)
        normals[2 * row] = probe.nx
        normals[2 * row + 1] = probe.ny
      }
    }
    this.aim(step / 2)
  }

  /** Sets the rows from `normals`, with the arms that groups will have a short time later. */
  private aim(later: number): void {
    const { normals, places, rows } = this
    const { pairs, groups, count } = this.heap
    const { scene, balls } = this.world
    const hasArms = groups.length > 0
    for (let row = 0; row < rows.count; row++) {
      const isSlip = row >= count
      const at = 2 * (isSlip ? row - count : row)
      const ball = pairs[at]
      const other = pairs[at + 1]
      const x = isSlip ? -normals[at + 1] : normals[at]
      const y = scene.track ? 0 : normals[isSlip ? at : at + 1]
      // The point of contact is r from a ball's centre, against the normal.
      let leverA = isSlip ? -balls.radius(ball) : 0
      let leverB = isSlip && other >= 0 ? balls.radius(other) : 0
      if (hasArms) {
        leverA += this.lever(ball, x, y, later)
        leverB += this.lever(other, x, y, later)
      }
      rows.set(row, places[ball], other < 0 ? -1 : places[other], x, y, leverA, leverB)
      const wall = this.walls.of(other)
      if (wall) rows.addWall(row, wall.slot, wall.along(x, y))
    }
    if (scene.track) for (let row = 0; row < count; row++) normals[2 * row + 1] = 0
  }

  /** The moment arm of a direction at the centre of a group's ball, a short time later. */
  private lever(ball: number, x: number, y: number, later: number): number {
    const { arms, bodies } = this.world.balls
    if (ball < 0 || !bodies[ball]) return 0
    const angle = this.velocities[this.places[ball] + 2] * this.rows.scales[this.places[ball] + 2] * later
    return (
      (arms[2 * ball] - angle * arms[2 * ball + 1]) * y - (arms[2 * ball + 1] + angle * arms[2 * ball]) * x
    )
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

  private relate(row: number, velocities: Float64Array): void {
    const { relative, places } = this
    const { pairs, groups } = this.heap
    const { scales } = this.rows
    const ball = pairs[2 * row]
    const other = pairs[2 * row + 1]
    const a = places[ball]
    const b = other < 0 ? a : places[other]
    const scale = other < 0 ? 0 : scales[b]
    relative[0] = velocities[a] * scales[a] - velocities[b] * scale
    relative[1] = velocities[a + 1] * scales[a] - velocities[b + 1] * scale
    const wall = this.walls.of(other)
    if (wall) {
      relative[0] -= this.walls.speedIn(velocities, wall) * wall.dx
      relative[1] -= this.walls.speedIn(velocities, wall) * wall.dy
    }
    if (groups.length === 0) return
    this.addTurning(ball, velocities[a + 2] * scales[a + 2])
    if (other >= 0) this.addTurning(other, -velocities[b + 2] * scales[b + 2])
  }

  private addTurning(ball: number, spin: number): void {
    const { arms, bodies } = this.world.balls
    if (!bodies[ball]) return
    this.relative[0] -= spin * arms[2 * ball + 1]
    this.relative[1] += spin * arms[2 * ball]
  }
}
