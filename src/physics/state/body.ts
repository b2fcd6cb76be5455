import type { Contact } from '../cluster/contact'
import { CELL_MARGIN } from '../tolerances'
import type { Island } from './island'

/** The part of a cell's margin that a group's turning may use up. */
const TURNING_ROOM = 0.8 * CELL_MARGIN

/**
 * What takes an impulse: one ball, or a rigid group of them. A free ball gets a body only while it is
 * part of a contact. From `time` on, the centre of mass and the angle have constant accelerations.
 */
export class Body {
  /** About the centre of mass, with the balls as point masses. 0 for a single ball. */
  inertia = 0
  inverseInertia = 0
  /** The distance from the centre of mass to the farthest ball's centre. */
  reach = 0

  time = 0
  vx = 0
  vy = 0
  /** In rad/s, anticlockwise. */
  spin = 0
  ax = 0
  ay = 0
  spinRate = 0

  island: Island | undefined = undefined
  /** How long its last step lasted before it ended or was cut, in seconds. */
  lastStep = Infinity
  /** Counts its steps that were shorter than `CHATTER_STEP`. A longer one halves the count. */
  shortSteps = 0

  /** Its contacts in the cluster that is being resolved. */
  contacts: Contact[] = []
  /** Scratch space for whichever pass over a cluster is running. Each pass leaves `mark` at 0. */
  mark = 0
  slot = -1

  readonly inverseMass: number

  constructor(
    readonly balls: readonly number[],
    readonly mass: number,
    readonly smallestRadius: number
  ) {
    this.inverseMass = 1 / mass
  }

  get kinetic(): number {
    return 0.5 * (this.mass * (this.vx * this.vx + this.vy * this.vy) + this.inertia * this.spin * this.spin)
  }

  /** For how long a group's balls stay near enough to the parabolas by which the grid follows them. */
  get turningTime(): number {
    if (this.reach === 0) return Infinity
    const room = 2 * TURNING_ROOM * Math.min(this.smallestRadius, this.reach)
    return Math.sqrt(room / this.swerve(Math.sqrt(room / this.swerve(0))))
  }

  /** A bound on any ball's acceleration about the centre, from `time` until `duration` later. */
  swerve(duration: number): number {
    const rate = Math.abs(this.spinRate)
    const spin = Math.abs(this.spin) + (rate === 0 ? 0 : rate * duration)
    return (spin * spin + rate) * this.reach
  }
}

export function ballsOf(bodies: readonly Body[]): number[] {
  const balls: number[] = []
  for (const body of bodies) for (const ball of body.balls) balls.push(ball)
  return balls
}
