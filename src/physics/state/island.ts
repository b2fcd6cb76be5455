import type { Body } from './body'

/** Bodies that press on one another, with the constant forces that hold from `start` until `end`. */
export class Island {
  /** Local times. An island at rest, or gliding along a side, never ends. */
  start = 0
  end = Infinity

  /** The force on walls and pegs. */
  fixedForceX = 0
  fixedForceY = 0
  /** The contact forces' power at `start`, in watts, and its rate of change. */
  power = 0
  powerRate = 0
  /** The same for the loss in inelastic contacts as they close. It is never negative. */
  lossPower = 0
  lossPowerRate = 0

  /** None of its loaded contacts loses energy. */
  elastic = true

  constructor(
    readonly bodies: readonly Body[],
    /** `steady` forces hold for as long as nothing happens. The others last a step, of a few bodies or a pile. */
    readonly kind: 'steady' | 'step' | 'pile'
  ) {}
}
