import { dot, scale } from '../vector'
import type { Encounter, Touch } from './encounter'
import { rigidBodies, struck, velocityAt, type RigidBody } from './rigid'

/* Collisions that are more than two free balls. Walls and pegs are at rest, so these work in the lab's frame. */

function closingSpeed({ balls, bodyOf }: Encounter, bodies: readonly RigidBody[], touch: Touch): number {
  const along = (ball: number) => dot(velocityAt(bodies[bodyOf[ball]], balls[ball].position), touch.normal)
  return along(touch.ball) - (touch.other === undefined ? 0 : along(touch.other))
}

/** The bodies after one impulse at each contact. */
function pushed(
  encounter: Encounter,
  before: readonly RigidBody[],
  impulses: readonly number[]
): RigidBody[] {
  const { balls, bodyOf, contacts } = encounter
  const bodies = [...before]
  contacts.forEach(({ ball, other, normal }, k) => {
    const push = (ball: number, impulse: number) =>
      (bodies[bodyOf[ball]] = struck(bodies[bodyOf[ball]], scale(normal, impulse), balls[ball].position))
    push(ball, -impulses[k])
    if (other !== undefined) push(other, impulses[k])
  })
  return bodies
}

const velocities = ({ balls, bodyOf }: Encounter, bodies: readonly RigidBody[]) =>
  balls.map(({ position }, ball) => velocityAt(bodies[bodyOf[ball]], position))

/**
 * Several contacts at once. Their impulses depend on one another, so they are taken from the record, and
 * put to the test: 1/(1 + e) of them should leave every contact at a standstill.
 */
export function byImpulses(encounter: Encounter, e: number) {
  const { contacts } = encounter
  const bodies = rigidBodies(encounter)
  const impulses = contacts.map(({ impulse }) => impulse)
  const stops = impulses.map((impulse) => impulse / (1 + e))
  const [stopped, bounced] = [pushed(encounter, bodies, stops), pushed(encounter, bodies, impulses)]
  return {
    contacts: contacts.map((touch, k) => ({
      closing: closingSpeed(encounter, bodies, touch),
      stop: stops[k],
      closingWhenStopped: closingSpeed(encounter, stopped, touch),
      closingAfter: closingSpeed(encounter, bounced, touch)
    })),
    after: velocities(encounter, bounced)
  }
}
