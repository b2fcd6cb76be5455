import { cross, dot, scale, subtract } from '../vector'
import type { Encounter, Touch } from './encounter'
import { rigidBodyOf, struck, velocityAt, type RigidBody } from './rigid'

/* Collisions that are more than two free balls. Walls and pegs are at rest, so these work in the lab's frame. */

const rigidBodies = ({ balls, bodies }: Encounter): RigidBody[] =>
  bodies.map((members) => rigidBodyOf(members.map((ball) => balls[ball])))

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
 * One contact, where a stuck group takes part. An impulse J slows the contact by J/μ, where 1/μ sums
 * 1/M + h²/I over the bodies, h being the normal's lever arm about each one's centre of mass.
 */
export function byEffectiveMass(encounter: Encounter, e: number) {
  const { balls, bodyOf, contacts } = encounter
  const [touch] = contacts
  const bodies = rigidBodies(encounter)
  const sides = [touch.ball, ...(touch.other === undefined ? [] : [touch.other])].map((ball) => {
    const body = bodies[bodyOf[ball]]
    return { ball, body, lever: cross(subtract(balls[ball].position, body.centre), touch.normal) }
  })
  const softness = sides.reduce(
    (sum, { body, lever }) => sum + 1 / body.mass + (body.inertia > 0 ? (lever * lever) / body.inertia : 0),
    0
  )
  const closing = closingSpeed(encounter, bodies, touch)
  const impulse = ((1 + e) * closing) / softness
  const bodiesAfter = pushed(encounter, bodies, [impulse])
  return {
    sides: sides.map((side) => ({ ...side, bodyAfter: bodiesAfter[bodyOf[side.ball]] })),
    effectiveMass: 1 / softness,
    closing,
    impulse,
    after: velocities(encounter, bodiesAfter)
  }
}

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
      impulse: impulses[k],
      closingAfter: closingSpeed(encounter, bounced, touch)
    })),
    after: velocities(encounter, bounced)
  }
}
