import type { Contact } from './contact'
import type { Island } from './island'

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
  /** For how long it has been nearly still in a pile, in seconds. */
  calm = 0

  /** Its contacts in the cluster that is being resolved. */
  contacts: Contact[] = []
  /** Scratch space for whichever pass over a cluster is running. */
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

  /** A bound on any ball's acceleration about the centre, from `time` until `duration` later. */
  swerve(duration: number): number {
    const rate = Math.abs(this.spinRate)
    const spin = Math.abs(this.spin) + (rate === 0 ? 0 : rate * duration)
    return (spin * spin + rate) * this.reach
  }
}

/*
 * Taylor series, exact to rounding for the turn of one step (below 0.2 rad). Math.sin and Math.cos
 * differ in their last bit between JavaScript engines, which would make runs differ.
 */
export function sine(angle: number): number {
  const s = angle * angle
  return angle * (1 - (s / 6) * (1 - (s / 20) * (1 - (s / 42) * (1 - (s / 72) * (1 - s / 110)))))
}

export function cosineMinusOne(angle: number): number {
  const s = angle * angle
  return (-s / 2) * (1 - (s / 12) * (1 - (s / 30) * (1 - (s / 56) * (1 - (s / 90) * (1 - s / 132)))))
}
