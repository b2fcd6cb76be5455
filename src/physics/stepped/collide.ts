/** A ball as a user's code sees it. */
export interface CodeBall {
  readonly x: number
  readonly y: number
  readonly vx: number
  readonly vy: number
  readonly radius: number
  readonly mass: number
}

export type Pair = readonly [a: CodeBall, b: CodeBall]

interface Called {
  /** What it wrote with `console.log`. */
  readonly printed: readonly string[]
  /** In the units of a budget. */
  readonly work: number
}

/** The balls as the code left them, or else why it did not finish, in the user's words. */
export type Answer = Called & ({ readonly after: Pair } | { readonly fault: string })

/** A user's own response to a pair that touches. Its answer must depend on what it is given, and on nothing else. */
export type Collide = (pair: Pair, restitution: number) => Answer

/** How every fault of that kind begins. */
export const RAN_OUT = 'The code ran out of time.'

export const MOVING_PARTS = ['x', 'y', 'vx', 'vy'] as const

/** A line that the code printed, and when. */
export interface Printed {
  readonly time: number
  readonly text: string
}
