import { PLACES, TERMS } from '../rows/rows'
import { ShakingWall, type MovingWall } from '../state/movingWall'
import { Piston } from '../state/piston'
import { CRUSH_SLOWING, DRIVEN_MASS, HEAP_SHAKE } from '../tolerances'
import type { World } from '../world'
import type { HeapRows } from './heapRows'

const isFree = (wall: MovingWall): wall is Piston => wall instanceof Piston && !wall.isPinned

/**
 * The moving walls of a heap. Each has a place in its vectors, after the balls, for its one speed. So the solvers
 * treat a piston as one more body, and a driven wall as a very heavy one, whose true path no solve changes.
 */
export class HeapWalls {
  constructor(
    private readonly world: World,
    private readonly heapRows: HeapRows
  ) {}

  private get walls(): readonly MovingWall[] {
    return this.heapRows.heap.walls
  }

  /** Of the balls and the pistons. */
  private get mass(): number {
    const { balls, pistons } = this.heapRows.heap
    const ofPistons = pistons.reduce((sum, { mass }) => sum + mass, 0)
    return balls.reduce((sum, ball) => sum + this.world.scene.balls.mass[ball], ofPistons)
  }

  /** Call once the balls have their places. */
  load(): void {
    if (this.walls.length === 0) return
    const { rows, velocities } = this.heapRows
    const { clock } = this.world
    const { mass } = this
    for (const wall of this.walls) {
      const root = isFree(wall) ? Math.sqrt(wall.mass) : Math.sqrt(DRIVEN_MASS * mass) * wall.scale
      wall.slot = rows.addPlace(1 / root, 0, 0)
      velocities[wall.slot] = root * wall.speedAt(clock.now)
    }
  }

  /** That of a contact's `other`, if it has a place. */
  of(other: number): MovingWall | undefined {
    const wall = other < 0 && this.walls.length > 0 ? this.world.surfaces.movingWall(~other) : undefined
    return wall?.isStill ? undefined : wall
  }

  /** A wall's speed, from a vector, in multiples of its (dx, dy). */
  speedIn(vector: Float64Array, { slot }: MovingWall): number {
    return vector[slot] * this.heapRows.rows.scales[slot]
  }

  /** The fastest that any moves, in m/s, after the coming step's forces have acted for a time. */
  fastest(later: number): number {
    const { velocities, fall, pushes } = this.heapRows
    return this.walls.reduce((most, wall) => {
      const speed =
        this.speedIn(velocities, wall) + (this.speedIn(fall, wall) + this.speedIn(pushes, wall)) * later
      return Math.max(most, Math.abs(speed) * wall.scale)
    }, 0)
  }

  get longestStep(): number {
    return this.walls.reduce(
      (least, wall) => Math.min(least, wall instanceof ShakingWall ? HEAP_SHAKE / wall.rate : Infinity),
      Infinity
    )
  }

  /** Gives each the acceleration that it would have in a step, but for the balls. */
  drive(step: number): void {
    const { fall, rows } = this.heapRows
    for (const wall of this.walls) {
      const acceleration =
        wall instanceof Piston ? wall.fall : wall.meanAcceleration(this.world.clock.now, step)
      fall[wall.slot] = acceleration / rows.scales[wall.slot]
    }
  }

  /** Gives the wall at a place its speed from the vector, if it is free to take it. */
  store(at: number): void {
    const wall = this.walls[at / PLACES - this.heapRows.leads.length]
    if (isFree(wall)) wall.speed = this.speedIn(this.heapRows.velocities, wall)
  }

  /** Gives the pistons their paths for a step, and sums what all the walls do in it. */
  setPaths(): { wallPower: number; wallPowerRate: number } {
    const { velocities, fall, pushes } = this.heapRows
    let [wallPower, wallPowerRate] = [0, 0]
    for (const wall of this.walls) {
      const { slot } = wall
      this.store(slot)
      if (wall instanceof Piston)
        wall.acceleration = isFree(wall) ? wall.fall + this.speedIn(pushes, wall) : 0
      wallPower -= pushes[slot] * velocities[slot]
      wallPowerRate -= pushes[slot] * (pushes[slot] + fall[slot])
    }
    return { wallPower, wallPowerRate }
  }

  /** Books the work of a change that is about to be made to the velocities: what the walls lose by it. */
  bookChange(change: Float64Array): void {
    const { velocities } = this.heapRows
    for (const { slot } of this.walls)
      this.world.ledger.addWork(-change[slot] * (velocities[slot] + change[slot] / 2))
  }

  /** Likewise, for the impulse of one row that is with a wall. */
  bookImpulse(row: number, impulse: number, { slot }: MovingWall): void {
    const change = impulse * this.heapRows.rows.terms[TERMS * row + 3]
    this.world.ledger.addWork(-change * (this.heapRows.velocities[slot] + change / 2))
  }

  get anyDriven(): boolean {
    return this.walls.some((wall) => !(wall instanceof Piston))
  }

  /**
   * Friction can lock a heap that has room. The coming step's forces then take from the driven walls, in a small part
   * of a radius, more than all its motion and weight account for.
   */
  areNipping(nip: number): boolean {
    const { velocities, pushes, smallest, leads } = this.heapRows
    let [power, speed, energy] = [0, 0, 0]
    for (const wall of this.walls) {
      const { slot } = wall
      if (wall instanceof Piston) energy += (velocities[slot] * velocities[slot]) / 2
      else {
        power -= pushes[slot] * velocities[slot]
        speed = Math.max(speed, Math.abs(this.speedIn(velocities, wall)) * wall.scale)
      }
    }
    for (let place = 0; place < PLACES * leads.length; place++)
      energy += (velocities[place] * velocities[place]) / 2
    return (
      power * smallest > nip * speed * (energy + this.mass * (speed * speed + this.world.push * smallest))
    )
  }

  /** Only balls with no room can slow so heavy a wall. Their weight and their bounces, at a `usual` speed, hardly do. */
  areHeldBack(change: Float64Array, usual: number): boolean {
    return this.walls.some((wall) => {
      const slowing = Math.abs(this.speedIn(change, wall)) * wall.scale
      const speed = Math.abs(this.speedIn(this.heapRows.velocities, wall)) * wall.scale
      return !(wall instanceof Piston) && !(slowing <= CRUSH_SLOWING * speed + (10 * usual) / DRIVEN_MASS)
    })
  }
}
