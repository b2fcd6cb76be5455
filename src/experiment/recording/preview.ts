import type { Collision } from '../../physics/collision'
import type { Vector } from '../../physics/vector'
import type { BallPath } from './path'

export interface Ghost {
  readonly ball: number
  readonly position: Vector
}

/** What a set-up is about to do, in the lab's frame. */
export interface Preview {
  /** Up to the first contact. */
  readonly paths: readonly BallPath[]
  readonly contact?: {
    readonly time: number
    readonly kind: Collision['kind']
    readonly points: readonly Vector[]
    readonly ghosts: readonly Ghost[]
  }
  /** The closest approach of two balls that pass each other by. `gap` is between their surfaces. */
  readonly miss?: { readonly time: number; readonly gap: number; readonly ghosts: readonly [Ghost, Ghost] }
  /** After the first contact. Empty unless they were asked for. */
  readonly laterPaths: readonly BallPath[]
}
