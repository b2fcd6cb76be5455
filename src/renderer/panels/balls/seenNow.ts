import type { Collision } from '../../../physics/collision'
import { STATE_SIZE } from '../../../physics/scene'
import { currentFrame } from '../../run/frames'
import { currentOrigin, frameVelocities } from '../../run/reference'
import { runStore } from '../../run/runState'
import { isConcealed } from '../../run/concealment'
import type { Present } from './ballSheet'

/** The balls at the playhead, as the canvas shows them. */
export function seenNow(): Present {
  const frame = currentFrame()
  const { collision, restOfInstant } = runStore.getState()
  const origin = currentOrigin()
  if (!frame || !collision) return { state: frame?.balls, origin, concealed: isConcealed() }
  return {
    state: before(restOfInstant, frame.balls),
    origin: { ...origin, velocity: frameVelocities(collision).after },
    concealed: isConcealed()
  }
}

/** A frame holds the end of its instant, but in a cradle the playhead may be at a collision that others follow. */
function before(collisions: readonly Collision[], state: Float64Array): Float64Array {
  const earlier = state.slice()
  for (const { balls } of collisions.toReversed())
    for (const ball of balls) earlier.set(ball.before, ball.index * STATE_SIZE + 2)
  return earlier
}
