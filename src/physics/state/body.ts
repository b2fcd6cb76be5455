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
  /** About the centre of mass. Balls that cannot turn are point masses, and a single one then has none. */
  inertia = 0
  inverseInertia = 0
  /** The distance from the centre of mass to the farthest ball's centre. It is 0 unless this is a group. */
  reach = 0

  time = 0
  vx = 0
  vy = 0
  /** In rad/s, anticlockwise. */
  spin = 0
  ax = 0
  ay = 0
  spinRate = 0
  /** On a table, about x and y. */
  rollX = 0
  rollY = 0
  rollRateX = 0
  rollRateY = 0
  /** What friction takes from it in the step just found, in watts: on average, and at first. */
  dragPower: [mean: number, first: number] = [0, 0]

  island: Island | undefined = undefined
  /** How long its last step lasted before it ended or was cut, in seconds. */
  lastStep = Infinity
  /** Counts its steps that were shorter than `CHATTER_STEP`. A longer one halves the count. */
  shortSteps = 0

  /** If it is linked or in soft contact: the greatest speed about it so far, and its last step's length uncut. */
  pace = 0
  plannedStep = 0
  /** Counts those of such steps that gained next to no time. */
  chatter = 0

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
    const { mass, inertia, vx, vy, spin, rollX, rollY } = this
    return 0.5 * (mass * (vx * vx + vy * vy) + inertia * (spin * spin + rollX * rollX + rollY * rollY))
  }

  /** The power of all its forces but gravity, and its rate of change. */
  contactPower(gx: number, gy: number): [number, number] {
    const { mass, inertia, ax, ay, spinRate, rollRateX, rollRateY } = this
    const [x, y] = [mass * (ax - gx), mass * (ay - gy)]
    return [
      x * this.vx +
        y * this.vy +
        inertia * (spinRate * this.spin + rollRateX * this.rollX + rollRateY * this.rollY),
      x * ax + y * ay + inertia * (spinRate * spinRate + rollRateX * rollRateX + rollRateY * rollRateY)
    ]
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
