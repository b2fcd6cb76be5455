/** A step that has been worked out. The heap's rows hold its velocities and pushes, and its contacts their forces. */
export interface Step {
  /** In seconds. */
  readonly length: number
  /** The loss in inelastic contacts, in watts at the start, and its rate of change. */
  readonly lossPower: number
  readonly lossPowerRate: number
  /** Of a soft step, in seconds. */
  readonly substep: number
}
