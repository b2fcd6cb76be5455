import type { Table } from '../scene'
import { ONE, Polar, product, startingAt, type Series } from '../series'
import { CREEP, STEADY } from '../tolerances'
import type { Mover } from './mover'
import { Row } from './row'
import type { Tie } from './tie'

/** The cosine of the angle within which a slip goes on into a slide. */
const ALIGNED = 0.9

/** Coulomb friction through a step, on a slip with one part or two. It sticks, or slides against its limit. */
export class Rub {
  /** The parts of the slip, as far as they are known. */
  readonly slips: Series[]
  /** The size of the slip at the start, and the size up to which it may stick. */
  readonly speed: number
  readonly creep: number
  /** While it slides, the direction of the slip. That turns only if it has two parts and is past creeping. */
  direction: Polar | undefined = undefined

  /** Its limit is `limit` times the force of `tie`, or `limit` itself if it has none. `pace` is a usual speed. */
  constructor(
    readonly rows: readonly Row[],
    readonly limit: number,
    readonly tie: Tie | undefined,
    pace: number
  ) {
    this.slips = rows.map((row) => startingAt(row.speed(0)))
    this.speed = Math.sqrt(this.slips.reduce((sum, [slip]) => sum + slip * slip, 0))
    this.creep = (rows.length > 1 ? CREEP : STEADY) * pace
  }

  get load(): Series {
    return this.tie?.row.force ?? ONE
  }

  get mayStick(): boolean {
    return this.speed <= this.creep
  }

  get turns(): boolean {
    return this.direction !== undefined && this.rows.length > 1 && !this.mayStick
  }

  /** It is about to slide one way, and what is left of its last slip goes another. */
  get isAstray(): boolean {
    const { direction, slips, speed } = this
    if (!direction) return false
    return direction.x[0] * slips[0][0] + direction.y[0] * (slips.at(1)?.[0] ?? 0) < ALIGNED * speed
  }

  slideAlong([x, y = 0]: readonly number[]): void {
    const size = Math.sqrt(x * x + y * y)
    this.direction = new Polar(this.speed, x / size, y / size)
  }

  /** The force of one of its rows for each newton of load, at the start. */
  share(part: number): number {
    return -this.limit * (part === 0 ? this.direction!.x : this.direction!.y)[0]
  }

  /** Adds term k of the slip, and of the force if it slides. The load's term k may be corrected later. */
  extend(k: number): void {
    const { rows, slips, direction } = this
    if (k > 0) rows.forEach((row, part) => (slips[part][k] = row.isHeld ? 0 : row.speed(k)))
    if (k > 0 && this.turns) direction!.extend(slips[0][k], slips[1][k])
    rows.forEach(({ force }, part) => {
      if (direction) force[k] = -this.limit * product(part === 0 ? direction.x : direction.y, this.load, k)
      else if (k > 0) force[k] = 0
    })
  }
}

/** What a table does to a body: it rubs at each ball, slows its spin, and resists its rolling. */
export function rubsOnTable(table: Table, mover: Mover, masses: Float64Array, pace: number): Rub[] {
  const { gravity, friction, rollingFriction, spinDecay } = table
  const { mass, inertia, smallestRadius: radius } = mover.body
  const { vx, vy, spin } = mover
  const [rollX, rollY] = mover.roll
  const along = (freedom: Mover['vx'], factor: number) => new Row().add(freedom, ONE, factor)
  const rubs = mover.points.map(({ ball, arm }) => {
    const rows = [along(vx, 1).add(rollY, ONE, -radius), along(vy, 1).add(rollX, ONE, radius)]
    if (arm) rows[0].add(spin, arm.y, -1)
    if (arm) rows[1].add(spin, arm.x, 1)
    // A track leaves only the first.
    return new Rub(vy.scale > 0 ? rows : [rows[0]], friction * masses[ball] * gravity, undefined, pace)
  })
  if (rollX) {
    rubs.push(new Rub([along(spin, radius)], (inertia * spinDecay) / radius, undefined, pace))
    // As a torque, so that it needs no friction at the lowest point. It slows a rolling mass m + I/r².
    const limit = rollingFriction * (mass + inertia / (radius * radius)) * gravity
    const rows = vy.scale > 0 ? [along(rollY, radius), along(rollX, -radius)] : [along(rollY, radius)]
    if (rubs[0].mayStick) rubs.push(new Rub(rows, limit, undefined, pace))
  }
  return rubs.filter(({ limit }) => limit > 0)
}
