import type { Collision } from '../../../../physics/collision'
import type { Encounter } from '../../../../physics/explain/encounter'
import { byImpulses } from '../../../../physics/explain/impulses'
import type { Vector } from '../../../../physics/vector'
import { derived, known, per, plus, spelt, tex, times, TWO } from '../writer/formula'
import type { Formula, Quantity } from '../writer/formula'
import { inRow, step } from '../writer/lines'
import { andMore, firstFew, MOST_LISTED, type Symbols, type Working } from '../writer/symbols'
import { rubs } from './frictionSteps'
import { bouncing, closing, pushed } from './laws'

/** What the contacts are called in a sentence, such as `1 is A with B`. */
export type ContactName = (contact: number) => string

type Ends = readonly [ball: number, other: number | undefined]

export const contactKey = ({ contacts }: Encounter, nameOf: ContactName) =>
  `Contact ${firstFew(contacts)
    .map((_, k) => `${k + 1} is ${nameOf(k)}`)
    .join('; ')}.${andMore(contacts.length, 'contacts')}`

export const numbered = (symbol: string, k: number) => `${symbol}_{${k + 1}}`

export const normalsOf = (s: Symbols, { contacts }: Encounter) =>
  firstFew(contacts).map(({ normal }, k) => s.direction(numbered(s.bold('n'), k), normal))

export const impulsesOf = (s: Symbols, { contacts }: Encounter) =>
  firstFew(contacts).map(({ impulse }, k) => known(numbered('J', k), impulse, s.impulse))

/** How fast a ball closes on another, or on something fixed. It is worked out if the balls are listed. */
function speedAt(
  s: Symbols,
  symbol: string,
  [a, b]: Ends,
  v: readonly Quantity[],
  n: Quantity,
  found: number
) {
  if (Math.max(a, b ?? 0) >= MOST_LISTED) return known(symbol, found, s.speed)
  return derived(symbol, closing(v[a], v[b ?? -1], n), s.speed)
}

/** A free ball's velocity is worked out if all the impulses on it are listed. */
function velocitiesAfter(
  s: Symbols,
  encounter: Encounter,
  J: readonly Quantity[],
  n: readonly Quantity[],
  found: readonly Vector[]
) {
  const { contacts, bodies, bodyOf } = encounter
  return s.v.map((before, k) => {
    const own = contacts.flatMap(({ ball, other }, contact) => (ball === k || other === k ? contact : []))
    if (bodies[bodyOf[k]].length > 1 || own.some((contact) => contact >= MOST_LISTED))
      return s.found(k, found[k])
    const push = (velocity: Formula, contact: number) =>
      pushed(Number(contacts[contact].other === k), velocity, s.m[k], J[contact], n[contact])
    return s.arrives(k, own.reduce(push, before))
  })
}

/** Contacts that close at one instant and share a ball. */
export function simultaneousSteps(
  s: Symbols,
  encounter: Encounter,
  e: Quantity,
  nameOf: ContactName
): Working {
  const { contacts, after: found } = byImpulses(encounter, e.value[0])
  const listed = firstFew(contacts)
  const n = normalsOf(s, encounter)
  const w = firstFew(encounter.contacts).map(({ ball, other }, k) =>
    speedAt(s, numbered('w', k), [ball, other], s.v, n[k], contacts[k].closing)
  )
  const stops = listed.map(({ stop }, k) => known(numbered(tex`\lambda`, k), stop, s.momentum))
  const J = stops.map((stop, k) => derived(numbered('J', k), spelt(bouncing(e, stop)), s.impulse))
  const after = velocitiesAfter(s, encounter, J, n, found)
  const several = contacts.length > 1
  const hasGroup = encounter.bodies.length < encounter.balls.length
  const steps = [
    step(
      `${contactKey(encounter, nameOf)} ${several ? 'Each' : 'It'} closes at w along its normal.`,
      ...w.flatMap((speed, k) => [n[k], speed])
    ),
    step(
      several
        ? 'A push at one contact is felt at the others, so all are solved together: these are the least impulses, none pulling, that would stop them all closing.'
        : 'This impulse would stop it closing.',
      ...listed.map(({ closingWhenStopped }, k) =>
        inRow(stops[k], known(numbered(tex`\text{what is left of } w`, k), closingWhenStopped, s.speed))
      )
    ),
    step(`The bounce applies 1 + e times that${several ? ', with the lowest e among them' : ''}.`, ...J),
    step(
      `Each ${hasGroup ? 'ball or stuck group' : 'ball'} takes the sum of the impulses on it.${andMore(found.length, 'balls')}`,
      ...after
    )
  ]
  return { steps, after }
}

/** Bursts at one instant that share a ball. The solver finds their impulses by trial, and these steps check them. */
export function sharedBurstSteps(s: Symbols, encounter: Encounter, nameOf: ContactName): Working {
  const { contacts, after: found } = byImpulses(encounter, 0)
  const [n, J] = [normalsOf(s, encounter), impulsesOf(s, encounter)]
  const after = velocitiesAfter(s, encounter, J, n, found)
  const work = J.flatMap((impulse, k) => {
    const { ball, other } = encounter.contacts[k]
    const speeds = [
      speedAt(s, numbered('w', k), [other!, ball], s.v, n[k], -contacts[k].closing),
      speedAt(s, numbered("w'", k), [other!, ball], after, n[k], -contacts[k].closingAfter)
    ]
    return [...speeds, derived(numbered('E', k), per(times(impulse, plus(...speeds)), TWO), { unit: 'J' })]
  })
  const steps = [
    step(
      `These bursts share a ball, so their impulses are found together. ${contactKey(encounter, nameOf)}`,
      ...J.map((impulse, k) => inRow(n[k], impulse))
    ),
    step(`Each ball takes the sum of the impulses on it.${andMore(found.length, 'balls')}`, ...after),
    step(
      'Each impulse does the work of its own burst: J times the mean of the speeds w, before and after, at which its pair parts.',
      ...work
    )
  ]
  return { steps, after }
}

/** What the solver did, where no formula for a bounce applies. */
export function recordedSteps(
  s: Symbols,
  encounter: Encounter,
  found: readonly Vector[],
  nameOf: ContactName,
  { contacts }: Collision
): Working {
  const n = normalsOf(s, encounter)
  const rubbing = (k: number) =>
    rubs(contacts[k])
      ? [
          known(numbered('T', k), contacts[k].friction!.impulse, s.impulse),
          contacts[k].friction!.lift !== 0 && known(numbered('Z', k), contacts[k].friction!.lift, s.impulse)
        ]
      : []
  const friction = contacts.some(rubs)
    ? ` Friction gave T along the tangent, a quarter turn anticlockwise from the normal${contacts.some(({ friction }) => friction?.lift) ? ', and Z upwards' : ''}. The solver finds these together, within μJ at each contact.`
    : ''
  const after = firstFew(found).map((velocity, k) => s.found(k, velocity))
  const steps = [
    step(
      `These impulses acted. ${contactKey(encounter, nameOf)}${friction}`,
      ...impulsesOf(s, encounter).map((impulse, k) => inRow(n[k], impulse, ...rubbing(k)))
    ),
    step(`They leave these velocities.${andMore(found.length, 'balls')}`, ...after)
  ]
  return { steps, after }
}
