import { GRAZE, PINCH, SLOP } from '../tolerances'
import type { Contact } from './contact'
import { bodiesOf } from './cluster'

/*
 * A solve sees each contact as its tangent line. A ball in a gap as wide as itself lies between two lines
 * that meet at a slight angle, and so seems wedged, although the curves part again in time to let it by.
 * These two take a solve that has just been made, and make it again with that allowed for.
 */

/** Finds the contacts' impulses from their biases. */
type Solve = () => void

/** For impulses. If the gap is really too narrow, they stay as they were. */
export function letGrazesBy(contacts: readonly Contact[], solve: Solve): void {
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

/** For the forces of a step, which would hold a ball at rest just short of the narrowest place. */
export function letSinkBy(contacts: readonly Contact[], step: number, solve: Solve): void {
  if (!isPinched(contacts)) return
  for (const contact of contacts) {
    const depth = GRAZE * contact.size + Math.min(contact.gap, 0)
    if (contact.curvature > 0 && depth > 0) contact.bias += (2 * depth) / step
  }
  solve()
}

const greatestImpulse = (contacts: readonly Contact[]): number =>
  contacts.reduce((most, { impulse }) => Math.max(most, impulse), 0)

function isPinched(contacts: readonly Contact[]): boolean {
  if (contacts.length < 2) return false
  const mass = bodiesOf(contacts).reduce((sum, body) => sum + body.mass, 0)
  const closing = contacts.reduce((most, { bias }) => Math.max(most, -bias), 0)
  return greatestImpulse(contacts) > PINCH * mass * closing
}
