import type { Collision } from '../../../physics/collision'
import { STATE_SIZE } from '../../../physics/scene'
import type { Workspace } from '../../workspace/workspace'
import type { Present } from './ballSheet'

/** The balls at the playhead, as the canvas shows them. */
export function seenNow({ results }: Workspace): Present {
  const { frame, collision, restOfInstant } = results.state
  const origin = results.origin()
  if (!frame || !collision) return { state: frame?.balls, origin }
  return {
    state: before(restOfInstant, frame.balls),
    origin: { ...origin, velocity: results.frameVelocities().after }
  }
}

/** A frame holds the end of its instant, but in a cradle the playhead may be at a collision that others follow. */
function before(collisions: readonly Collision[], state: Float64Array): Float64Array {
  const earlier = state.slice()
  for (const { balls } of collisions.toReversed())
    for (const ball of balls) earlier.set(ball.before, ball.index * STATE_SIZE + 2)
  return earlier
}
