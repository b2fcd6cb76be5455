import type { Collision } from '../../../physics/collision'
import { STATE_SIZE, TURNING_SIZE } from '../../../physics/scene'
import type { Frame } from '../../run/frames'
import type { Workspace } from '../../workspace/workspace'
import type { Present } from './ballSheet'

/** The balls at the playhead, as the canvas shows them. */
export function seenNow({ results }: Workspace): Present {
  const { frame, collision, restOfInstant } = results.state
  const origin = results.origin()
  if (!frame || !collision) return { state: frame?.balls, turning: frame?.turning, origin }
  return {
    ...before(restOfInstant, frame),
    origin: { ...origin, velocity: results.frameVelocities().after }
  }
}

/** A frame holds the end of its instant, but in a cradle the playhead may be at a collision that others follow. */
function before(collisions: readonly Collision[], frame: Frame): Pick<Present, 'state' | 'turning'> {
  const [state, turning] = [frame.balls.slice(), frame.turning?.slice()]
  for (const ball of collisions.toReversed().flatMap(({ balls }) => balls)) {
    state.set(ball.before, ball.index * STATE_SIZE + 2)
    if (ball.turning) turning?.set(ball.turning.before, ball.index * TURNING_SIZE)
  }
  return { state, turning }
}
