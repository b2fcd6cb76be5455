import { GRAZE, JAM_SPEED, PINCH, SLOP } from '../tolerances'
import type { Contact } from './contact'
import type { ContactSolver } from './contactSolver'
import { bodiesOf, fastestClosing, massOf } from './cluster'

/*
 * A solve sees each contact as its tangent line. A ball in a gap as wide as itself lies between two lines
 * that meet at a slight angle, and so seems wedged, although the curves part again in time to let it by.
 */

/** Makes a solve for impulses again, if it is pinched, with that allowed for. If the gap is really too narrow, they stay as they were. */
export function letGrazesBy(contacts: readonly Contact[], solve: () => void): void {
  if (!isPinched(contacts)) return
  const strict = contacts.map(({ bias, impulse }) => ({ bias, impulse }))
  // The ball has all of the gap's spare width on whichever side it needs it.
  const spare = contacts.reduce((sum, { impulse, gap }) => (impulse > 0 && gap > 0 ? sum + gap : sum), 0)
  const greatest = greatestImpulse(contacts)
  for (const contact of contacts) {
    const depth = Math.min(2 * spare + (GRAZE * contact.size) / 2, SLOP * contact.size)
    contact.bias = Math.max(contact.bias, contact.speed + contact.grazeSpeed(depth))
    contact.impulse = 0
  }
  solve()
  if (greatestImpulse(contacts) < greatest / 4) return
  contacts.forEach((contact, k) => Object.assign(contact, strict[k]))
}

/** How far pinched forces let a contact sink. They would hold a ball at rest just short of the narrowest place. */
export const sinkingOf = ({ curvature, size, gap }: Contact): number =>
  curvature > 0 ? Math.max(0, GRAZE * size + Math.min(gap, 0)) : 0

const greatestImpulse = (contacts: readonly Contact[]): number =>
  contacts.reduce((most, { impulse }) => Math.max(most, impulse), 0)

export function isPinched(contacts: readonly Contact[]): boolean {
  if (contacts.length < 2) return false
  return greatestImpulse(contacts) > PINCH * massOf(bodiesOf(contacts)) * fastestClosing(contacts)
}

/**
 * Elastic rounds end if some motion opens all the contacts that take part, however many rounds that
 * takes. So this asks for each to open at 1 m/s. In a wedge one stays shut; and in a row that is straight
 * but for rounding, they open only by a vastly faster motion sideways.
 */
export function isWedged(
  solver: ContactSolver,
  group: readonly Contact[],
  takesPart: (contact: Contact) => boolean
): boolean {
  for (const contact of group) [contact.bias, contact.impulse] = [takesPart(contact) ? -1 : 0, 0]
  const { energy, worst } = solver.solve(group, 0.25)
  const slowestOpening = 1 + worst
  return !(Math.sqrt((2 * energy) / massOf(bodiesOf(group))) < JAM_SPEED * slowestOpening)
}
