import type { Ledger } from '../ledger/ledger'
import type { Body } from '../state/body'
import type { Piston } from '../state/piston'
import type { Contact } from './contact'

/** The bodies that one event can affect at once, brought up to the present, and the contacts among them. */
export interface Cluster {
  readonly bodies: Body[]
  readonly contacts: Contact[]
  readonly pistons: Piston[]
  /** All that join two of its bodies, or one to a fixed point. No body lists them among its contacts. */
  readonly links: Contact[]
  /** Its hits would never end, so it must take a step. Surfaces that are merely near then count as contacts. */
  readonly collapsing: boolean
}

/** Splits contacts into the groups that share bodies or pistons. */
export function connected(contacts: readonly Contact[]): Contact[][] {
  if (contacts.length === 1) return [[contacts[0]]]
  const parents: number[] = []
  const root = (k: number): number => {
    while (parents[k] !== k) k = parents[k] = parents[parents[k]]
    return k
  }
  const link = (body: Body | Piston, k: number) => {
    if (body.slot < 0) body.slot = k
    else parents[root(k)] = root(body.slot)
  }
  for (const { a, piston, b = piston } of contacts) {
    a.slot = -1
    if (b) b.slot = -1
  }
  contacts.forEach(({ a, piston, b = piston }, k) => {
    parents.push(k)
    link(a, k)
    if (b) link(b, k)
  })
  const groups: Contact[][] = []
  const groupAt: (Contact[] | undefined)[] = contacts.map(() => undefined)
  contacts.forEach((contact, k) => {
    const group = groupAt[root(k)]
    if (group) group.push(contact)
    else groups.push((groupAt[root(k)] = [contact]))
  })
  return groups
}

/** The bodies that these contacts act on, each once. */
export function bodiesOf(contacts: readonly Contact[]): Body[] {
  const bodies: Body[] = []
  const add = (body: Body | undefined) => {
    if (!body || body.mark !== 0) return
    body.mark = 1
    bodies.push(body)
  }
  for (const { a, b } of contacts) {
    add(a)
    add(b)
  }
  for (const body of bodies) body.mark = 0
  return bodies
}

export function pistonsOf(contacts: readonly Contact[]): Piston[] {
  const pistons: Piston[] = []
  for (const { piston } of contacts) if (piston && !pistons.includes(piston)) pistons.push(piston)
  return pistons
}

export const massOf = (bodies: readonly { mass: number }[]): number =>
  bodies.reduce((sum, { mass }) => sum + mass, 0)

/** Of what the solver is asked to stop. */
export const fastestClosing = (contacts: readonly Contact[]): number =>
  contacts.reduce((most, { bias }) => Math.max(most, -bias), 0)

export const loadedOf = (contacts: readonly Contact[]): Contact[] =>
  contacts.filter(({ impulse }) => impulse > 0)

export const isRough = (contacts: readonly Contact[]): boolean =>
  contacts.some(({ friction }) => friction > 0)

export const isInelastic = (contacts: readonly Contact[]): boolean =>
  contacts.some(({ restitution }) => restitution < 1)

/** What the impulses would do at the velocities that the walls have now. */
const workOfWalls = (group: readonly Contact[]): number =>
  group.reduce((sum, { impulse, nx, ny, wallVx, wallVy }) => sum + impulse * (nx * wallVx + ny * wallVy), 0)

/** Applies a group's impulses, books what moving walls do by them, and returns the energy that they lose. */
export function applyImpulses(group: readonly Contact[], ledger: Ledger): number {
  // By bodies, since the contacts of a wedge have vast impulses that nearly cancel.
  const before = bodiesOf(group).map((body) => ({ body, vx: body.vx, vy: body.vy, spin: body.spin }))
  const firstWork = workOfWalls(group)
  for (const contact of group) contact.applyImpulse()
  for (const contact of group) contact.refresh()
  const isHeld = group.some(({ b }) => !b)
  let loss = (firstWork + workOfWalls(group)) / 2
  ledger.addWork(loss)
  for (const { body, vx, vy, spin } of before) {
    const [x, y] = [body.mass * (vx - body.vx), body.mass * (vy - body.vy)]
    if (isHeld) ledger.giveToFixed(x, y)
    loss +=
      (x * (vx + body.vx) + y * (vy + body.vy) + body.inertia * (spin - body.spin) * (spin + body.spin)) / 2
  }
  return loss
}
