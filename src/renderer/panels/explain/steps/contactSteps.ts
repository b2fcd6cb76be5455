import type { Encounter } from '../../../../physics/explain/encounter'
import { byImpulses } from '../../../../physics/explain/impulses'
import { add, dot, scale, subtract, type Vector } from '../../../../physics/vector'
import {
  andMore,
  answers,
  given,
  MOST_LISTED,
  result,
  step,
  term,
  tex,
  unit,
  type Step,
  type Working,
  type Writer
} from './writer'

/** What the contacts are called in a sentence, such as `1 is A with B`. */
type ContactName = (contact: number) => string

const firstFew = <Item>(items: readonly Item[]) => items.slice(0, MOST_LISTED)

const contactKey = ({ contacts }: Encounter, nameOf: ContactName) =>
  `Contact ${firstFew(contacts)
    .map((_, k) => `${k + 1} is ${nameOf(k)}`)
    .join('; ')}.${andMore(contacts.length, 'contacts')}`

const normalLine = (w: Writer, { contacts }: Encounter, k: number) =>
  `${w.bold('n')}_{${k + 1}} = ${w.direction(contacts[k].normal)}`

/** Contacts that close at one instant and share a ball. */
export function simultaneousSteps(w: Writer, encounter: Encounter, e: number, nameOf: ContactName): Working {
  const { contacts, after } = byImpulses(encounter, e)
  const lines = (line: (contact: (typeof contacts)[number], k: number) => string) =>
    firstFew(contacts).map(line)
  const several = contacts.length > 1
  const hasGroup = encounter.bodies.length < encounter.balls.length
  const steps = [
    step(
      `${contactKey(encounter, nameOf)} ${several ? 'Each' : 'It'} closes at w along its normal.`,
      ...lines(
        ({ closing }, k) =>
          tex`${normalLine(w, encounter, k)} \quad\allowbreak {w_{${k + 1}} = ${w.speed(closing)}}`
      )
    ),
    step(
      several
        ? 'A push at one contact is felt at the others, so all are solved together: these are the least impulses, none pulling, that would stop them all closing.'
        : 'This impulse would stop it closing.',
      ...lines(
        ({ stop, closingWhenStopped }, k) =>
          tex`\lambda_{${k + 1}} = ${w.momentum(stop)} \quad\allowbreak {\text{leaves } w_{${k + 1}} = ${w.speed(closingWhenStopped)}}`
      )
    ),
    step(
      `The bounce applies 1 + e times that${several ? ', with the lowest e among them' : ''}.`,
      ...lines(
        ({ impulse }, k) =>
          tex`J_{${k + 1}} = ${given(1 + e)}\,\lambda_{${k + 1}} = ${w.momentum(impulse)}${unit('kg·m/s')}`
      )
    ),
    step(
      `Each ${hasGroup ? 'ball or stuck group' : 'ball'} takes the sum of the impulses on it.${andMore(after.length, 'balls')}`,
      ...answers(w, after, (k) =>
        hasGroup ? '' : tex`${w.before(k)} + \textstyle\sum ${w.bold('J')} / ${w.m(k)}`
      )
    )
  ]
  return { steps, after }
}

/** Bursts at one instant that share a ball. The solver finds their impulses by trial, and these steps check them. */
export function sharedBurstSteps(w: Writer, encounter: Encounter, nameOf: ContactName): Working {
  const { balls, contacts } = encounter
  const before = balls.map(({ velocity }) => velocity)
  const after = [...before]
  for (const { ball, other, normal, impulse } of contacts) {
    after[ball] = add(after[ball], scale(normal, -impulse / balls[ball].mass))
    after[other!] = add(after[other!], scale(normal, impulse / balls[other!].mass))
  }
  const steps = [
    step(
      `These bursts share a ball, so their impulses are found together. ${contactKey(encounter, nameOf)}`,
      ...firstFew(contacts).map(
        ({ impulse }, k) =>
          tex`${normalLine(w, encounter, k)} \quad\allowbreak {J_{${k + 1}} = ${result(impulse)}${unit('kg·m/s')}}`
      )
    ),
    step(
      `Each ball takes the sum of the impulses on it.${andMore(after.length, 'balls')}`,
      ...answers(w, after, (k) => tex`${w.before(k)} + \textstyle\sum ${w.bold('J')} / ${w.m(k)}`)
    ),
    step(
      'Each impulse does the work of its own burst: J times the mean of the speeds, before and after, at which its pair parts.',
      ...firstFew(contacts).map(({ ball, other, normal, impulse }, k) => {
        const [from, to] = [before, after].map((v) => dot(subtract(v[other!], v[ball]), normal))
        return tex`E_{${k + 1}} = J_{${k + 1}}\,(${w.speed(from)} + ${term(w.speed(to))})/2 = ${result((impulse * (from + to)) / 2)}${unit('J')}`
      })
    )
  ]
  return { steps, after }
}

/** What the solver did, where no formula for a bounce applies. */
export function recordedSteps(
  w: Writer,
  encounter: Encounter,
  after: readonly Vector[],
  nameOf: ContactName
): Step[] {
  return [
    step(
      `These impulses acted. ${contactKey(encounter, nameOf)}`,
      ...firstFew(encounter.contacts).map(
        ({ impulse }, k) =>
          tex`${normalLine(w, encounter, k)} \quad\allowbreak {J_{${k + 1}} = ${w.momentum(impulse)}${unit('kg·m/s')}}`
      )
    ),
    step(`They leave these velocities.${andMore(after.length, 'balls')}`, ...answers(w, after))
  ]
}
