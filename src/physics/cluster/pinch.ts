import { GRAZE, PINCH, SLOP } from '../tolerances'
import type { Contact } from './contact'
import { bodiesOf } from './cluster'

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
  const mass = bodiesOf(contacts).reduce((sum, body) => sum + body.mass, 0)
  const closing = contacts.reduce((most, { bias }) => Math.max(most, -bias), 0)
  return greatestImpulse(contacts) > PINCH * mass * closing
}
