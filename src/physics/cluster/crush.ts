import { ShakingWall } from '../state/movingWall'
import { CRUSH_CLOSING, JAM_SPEED, NIP, STEP, SWING, TOUCH } from '../tolerances'
import type { Vector } from '../vector'
import type { World } from '../world'
import { bodiesOf, pistonsOf, type Cluster } from './cluster'
import type { Contact } from './contact'
import type { ContactSolver } from './contactSolver'
import { allowedFalseWork, falseWorkOf, sumForces } from './stepWork'

/** Whether driven walls close on these contacts so that no motion of the balls can keep them all from overlapping. */
export function isCrushed({ clock }: World, solver: ContactSolver, contacts: readonly Contact[]): boolean {
  if (contacts.length < 2 || !contacts.some(({ wall, piston }) => wall && !piston)) return false
  // A shaken wall that is at rest now may be closing before a step is over.
  const step = contacts.reduce(
    (least, { wall }) => Math.min(least, wall instanceof ShakingWall ? wall.longestStep : Infinity),
    Infinity
  )
  return (step < Infinity ? [0, step] : [0]).some((later) =>
    leavesNoRoom(solver, contacts, clock.now + later)
  )
}

/*
 * There may be a way out of a closing wedge that friction, or a thermal wall, does not let a ball take. It is then
 * nipped, as between rollers. That shows as rounds that work on it without end, or as a force without limit.
 */

/** What driven walls do by these contacts' impulses. */
export const drivenWork = (contacts: readonly Contact[]): number =>
  contacts.reduce((sum, contact) => sum + contact.impulse * drivenSpeed(contact), 0)

const drivenSpeed = ({ piston, nx, ny, wallVx, wallVy }: Contact): number =>
  piston ? 0 : nx * wallVx + ny * wallVy

/** `work` is that of driven walls in all the rounds of an instant so far. */
export function isNippedInRounds({ bodies, pistons }: Cluster, work: number): boolean {
  const ofPistons = pistons.reduce((sum, { mass, speed }) => sum + 0.5 * mass * speed * speed, 0)
  return work > 0 && work > NIP * bodies.reduce((sum, body) => sum + body.kinetic, ofPistons)
}

/** In a whole step of balls at rest, the limit is `NIP` times their weight. In a short one, false work shows it first. */
export function isNippedInStep(world: World, contacts: readonly Contact[], step: number): boolean {
  const pressing = contacts.filter((contact) => drivenSpeed(contact) > contact.noise)
  if (pressing.length === 0) return false
  const bodies = bodiesOf(contacts)
  const { worst } = falseWorkOf(sumForces(world, bodies, contacts, step), step)
  const most = Math.max(allowedFalseWork(world, bodies, step), SWING * world.ledger.peakKinetic)
  if (worst > NIP * most) return true
  const speed = contacts.reduce(
    (most, contact) => Math.max(most, contact.relativeSpeed, contact.fallSpeed, drivenSpeed(contact)),
    0
  )
  return pressing.some(({ force }) => force * step > NIP * STEP * massOf(contacts) * speed)
}

const massOf = (contacts: readonly Contact[]): number =>
  [...bodiesOf(contacts), ...pistonsOf(contacts)].reduce((sum, { mass }) => sum + mass, 0)

function leavesNoRoom(solver: ContactSolver, contacts: readonly Contact[], time: number): boolean {
  let [fastest, pushing]: [number, Vector] = [0, [0, 0]]
  const closings = contacts.map(({ wall, piston, nx, ny }) => {
    if (!wall || piston) return 0
    const speed = wall.speedAt(time)
    // A wall that only slides along closes on nothing.
    const closing = Math.abs(wall.along(nx, ny)) > TOUCH * wall.scale ? speed * wall.along(nx, ny) : 0
    if (closing > fastest) [fastest, pushing] = [closing, [speed * wall.dx, speed * wall.dy]]
    return closing
  })
  // Most often, as on a floor with no lid, all the balls could simply go along with the wall.
  const allows = ({ b, nx, ny }: Contact, k: number) =>
    b || nx * pushing[0] + ny * pushing[1] - closings[k] >= -TOUCH * fastest
  if (fastest === 0 || contacts.every(allows)) return false

  contacts.forEach((contact, k) => ([contact.bias, contact.impulse] = [-closings[k] / fastest, 0]))
  const { energy, worst } = solver.solve(contacts, CRUSH_CLOSING / 100)
  return !(worst > -CRUSH_CLOSING && Math.sqrt((2 * energy) / massOf(contacts)) < JAM_SPEED)
}
