import { CELL_MARGIN } from '../tolerances'
import type { Body } from '../state/body'
import type { Contact } from './contact'
import { Island } from '../state/island'
import type { World } from '../world'
import { isInelastic } from './cluster'

/** The part of a cell's margin that a group's turning may use up. */
const TURNING_ROOM = 0.8 * CELL_MARGIN

/**
 * Starts an island that lasts for `duration` at most. The bodies have their accelerations, and the
 * contacts the forces that cause those. A steady island's contacts do no work, and their sum is what
 * keeps the bodies from falling.
 */
export function startIsland(
  world: World,
  bodies: Body[],
  contacts: Contact[],
  duration: number,
  kind: Island['kind']
): void {
  const { balls, clock, quickHits } = world
  const island = new Island(bodies, kind)
  const steady = kind === 'steady'
  let lasts = duration
  for (const body of bodies) {
    body.island = island
    lasts = Math.min(lasts, turningTime(body))
    for (const ball of body.balls) quickHits.startStep(ball)
    // The contact forces on the body.
    const [x, y] = [body.mass * (body.ax - balls.gx), body.mass * (body.ay - balls.gy)]
    if (steady) {
      island.fixedForceX -= x
      island.fixedForceY -= y
    } else {
      const torque = body.inertia * body.spinRate
      island.power += x * body.vx + y * body.vy + torque * body.spin
      island.powerRate += x * body.ax + y * body.ay + torque * body.spinRate
    }
  }

  for (const contact of contacts) {
    const { ball, other, force } = contact
    ;(balls.lasting[ball] ??= []).push(contact)
    if (other >= 0) (balls.lasting[other] ??= []).push(contact)
    else if (!steady) {
      island.fixedForceX -= force * contact.nx
      island.fixedForceY -= force * contact.ny
    }
  }
  island.elastic = !isInelastic(contacts.filter(({ force }) => force > 0))
  // Outside a pile, a lasting contact's gap is only the error of earlier steps, and closing it undoes that.
  if (kind === 'pile' && !island.elastic) setLoss(island, contacts, duration)

  island.start = clock.now
  island.end = clock.now + lasts
  world.ledger.changeRates(island, 1)
}

/** A force that acts while its gap closes stands in for the inelastic impacts that would have closed it. */
function setLoss(island: Island, contacts: readonly Contact[], duration: number): void {
  let [loss, power] = [0, 0]
  for (const { touching, force, gap, speed } of contacts) {
    if (touching) continue
    loss += force * gap
    power -= force * speed
  }
  if (loss === 0) return
  const mean = loss / duration
  island.lossPower = Math.min(Math.max(power, 0), 2 * mean)
  island.lossPowerRate = (2 * (mean - island.lossPower)) / duration
}

/** For how long a group's balls stay near enough to the parabolas by which the grid follows them. */
export function turningTime(body: Body): number {
  if (body.inertia === 0) return Infinity
  const time = (swerve: number) =>
    Math.sqrt((2 * TURNING_ROOM * Math.min(body.smallestRadius, body.reach)) / swerve)
  return time(body.swerve(time(body.swerve(0))))
}
