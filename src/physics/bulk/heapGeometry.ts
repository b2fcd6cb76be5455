import { NONE } from '../rows/scratch'
import { Separation } from '../space/separation'
import { BallMotion } from '../state/ballMotion'
import type { World } from '../world'
import { CONTACT, CURVATURE, NX, NY } from './heap'
import type { HeapRows } from './heapRows'

/** How a heap's contacts turn and open as its members move. It aims the rows along them. */
export class HeapGeometry {
  /** Each row's normal, as x and y; and the acceleration v²κ with which its sliding opens it. */
  normals = NONE
  curving = NONE

  private readonly motion = new BallMotion()
  private readonly probe = new Separation()
  /** How one ball of a row moves as seen from the other, as the latest `relate` found it. */
  private readonly relative = new Float64Array(2)

  constructor(
    private readonly world: World,
    private readonly heapRows: HeapRows
  ) {}

  /** Call once the members have their places. */
  load(): void {
    const { heapRows } = this
    this.normals = heapRows.take(2 * heapRows.heap.count)
    this.curving = heapRows.take(heapRows.heap.count)
    this.aimNow()
  }

  /** The acceleration v²κ with which sliding at these velocities opens a row's gap. */
  curvingAt(row: number, velocities: Float64Array): number {
    this.relate(row, velocities)
    const { contacts } = this.heapRows.heap
    const at = CONTACT * row
    const sliding = this.relative[0] * contacts[at + NY] - this.relative[1] * contacts[at + NX]
    return contacts[at + CURVATURE] * sliding * sliding
  }

  /** How much each row's gap grows in moving at these velocities for a time. */
  openings(velocities: Float64Array, time: number): Float64Array {
    const { relative } = this
    const { contacts, count } = this.heapRows.heap
    const openings = this.heapRows.take(count)
    for (let row = 0, at = 0; row < count; row++, at += CONTACT) {
      const curving = this.curvingAt(row, velocities)
      const straight = (relative[0] * contacts[at + NX] + relative[1] * contacts[at + NY]) * time
      // With κ = 1/d, the new distance is d√(1 + κ × excess). This form of that less d holds for a flat too.
      const excess = 2 * straight + contacts[at + CURVATURE] * straight * straight + curving * time * time
      openings[row] = excess / (1 + Math.sqrt(1 + contacts[at + CURVATURE] * excess))
    }
    return openings
  }

  aimNow(): void {
    const { normals } = this
    const { contacts, count } = this.heapRows.heap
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
    const { contacts, pairs, count } = this.heapRows.heap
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
    const { normals } = this
    const { places, rows, walls } = this.heapRows
    const { pairs, groups, count } = this.heapRows.heap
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
      const wall = walls.of(other)
      if (wall) rows.addWall(row, wall.slot, wall.along(x, y))
    }
    if (scene.track) for (let row = 0; row < count; row++) normals[2 * row + 1] = 0
  }

  /** The moment arm of a direction at the centre of a group's ball, a short time later. */
  private lever(ball: number, x: number, y: number, later: number): number {
    const { arms, bodies } = this.world.balls
    if (ball < 0 || !bodies[ball]) return 0
    const { velocities, rows, places } = this.heapRows
    const angle = velocities[places[ball] + 2] * rows.scales[places[ball] + 2] * later
    return (
      (arms[2 * ball] - angle * arms[2 * ball + 1]) * y - (arms[2 * ball + 1] + angle * arms[2 * ball]) * x
    )
  }

  private relate(row: number, velocities: Float64Array): void {
    const { relative } = this
    const { places, heap, rows } = this.heapRows
    const other = heap.pairs[2 * row + 1]
    const a = places[heap.pairs[2 * row]]
    const b = other < 0 ? a : places[other]
    const scale = other < 0 ? 0 : rows.scales[b]
    relative[0] = velocities[a] * rows.scales[a] - velocities[b] * scale
    relative[1] = velocities[a + 1] * rows.scales[a] - velocities[b + 1] * scale
    if (heap.walls.length + heap.groups.length > 0) this.addWallAndTurning(row, velocities)
  }

  private addWallAndTurning(row: number, velocities: Float64Array): void {
    const { relative } = this
    const { places, heap, rows, walls } = this.heapRows
    const { arms, bodies } = this.world.balls
    const wall = walls.of(heap.pairs[2 * row + 1])
    if (wall) {
      relative[0] -= walls.speedIn(velocities, wall) * wall.dx
      relative[1] -= walls.speedIn(velocities, wall) * wall.dy
    }
    for (let end = 0; end < 2; end++) {
      const ball = heap.pairs[2 * row + end]
      if (ball < 0 || !bodies[ball]) continue
      const spin = (1 - 2 * end) * velocities[places[ball] + 2] * rows.scales[places[ball] + 2]
      relative[0] -= spin * arms[2 * ball + 1]
      relative[1] += spin * arms[2 * ball]
    }
  }
}
