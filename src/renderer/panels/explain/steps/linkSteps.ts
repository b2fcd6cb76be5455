import { unit } from '../../../../experiment/edits/geometry'
import { nameOf } from '../../../../experiment/names'
import type { Encounter } from '../../../../physics/explain/encounter'
import { rigidBodyOf } from '../../../../physics/explain/rigid'
import { dot as along, magnitude, subtract, type Vector } from '../../../../physics/vector'
import type { Subject } from '../solve'
import { derived, dot, known, negative, over, spelt, square, tex, times, TWO } from '../writer/formula'
import type { Formula } from '../writer/formula'
import { inRow, step, type Step } from '../writer/lines'
import { andMore, chosen, firstFew, MOST_LISTED, type Symbols, type Working } from '../writer/symbols'
import { contactKey, impulsesOf, normalsOf, numbered, type ContactName } from './contactSteps'
import { bouncing, closing, isAsFound, pushed, reducedMass } from './laws'

/** The links that took an impulse: where their ends are among the collision's balls, and the way from one to the other. */
function pullsOf({ experiment, scene, collision }: Subject) {
  const slotOf = (end: number | Vector) => collision.balls.findIndex(({ index }) => index === end)
  const placeOf = (end: number | Vector) =>
    typeof end === 'number' ? collision.balls[slotOf(end)].position : end
  return collision.links!.map(({ index, impulse }) => {
    const link = scene.links![index]
    // The first end is a ball.
    const [first, second] = typeof link.from === 'number' ? [link.from, link.to] : [link.to, link.from]
    const way = unit(subtract(placeOf(second), placeOf(first)))
    return { name: nameOf(experiment, 'links', index), ends: [first, second].map(slotOf), way, impulse }
  })
}

/** An impact in which rods or strings took part, or a jerk. No formula for two free balls holds. */
export function linkSteps(
  s: Symbols,
  encounter: Encounter,
  subject: Subject,
  found: readonly Vector[],
  contactName: ContactName
): Working {
  const { collision } = subject
  const { contacts } = encounter
  const pulls = pullsOf(subject)
  const u = firstFew(pulls).map(({ way }, k) => s.direction(numbered(s.bold('u'), k), way))
  const [n, J] = [normalsOf(s, encounter), impulsesOf(s, encounter)]
  let P = firstFew(pulls).map(({ impulse }, k) => known(numbered('P', k), impulse, s.impulse))
  const key = `Link ${firstFew(pulls)
    .map(({ name, ends }, k) => `${k + 1} is ${name}, from ${s.names[ends[0]]} along u`)
    .join('; ')}.${andMore(pulls.length, 'links')}`

  const steps: Step[] = []
  const [a, b] = pulls[0].ends
  if (contacts.length === 0 && pulls.length === 1 && s.balls.length === (b < 0 ? 1 : 2)) {
    const e = chosen('e', collision.restitution)
    const parting = b < 0 ? dot(negative(s.v[a]), u[0]) : closing(s.v[b], s.v[a], u[0])
    const w = derived('w', parting, { ...s.speed, unit: 'm/s' })
    const mu = b < 0 ? s.m[a] : derived(tex`\mu`, reducedMass(s.m[a], s.m[b]), { unit: 'kg' })
    const pull = derived('P_{1}', spelt(bouncing(e, mu, w)), s.impulse)
    // A track takes a share of a slanting pull.
    if (Math.abs(pull.value[0] - pulls[0].impulse) <= 1e-6 * Math.abs(pulls[0].impulse)) {
      P = [pull]
      steps.push(
        step(`${key} Its ends part at w.`, u[0], w),
        step(
          'It cannot stretch, so its impulse P stops that, and gives back e times as much.',
          b >= 0 && mu,
          pull
        )
      )
    }
  }
  if (steps.length === 0)
    steps.push(
      step(
        `A rod or a taut string cannot stretch, so it passes the blow on, and the formulas for free balls do not hold. The solver finds all the impulses together. ${key} Each pulls with P.`,
        ...P.map((impulse, k) => inRow(u[k], impulse))
      ),
      ...(contacts.length > 0
        ? [
            step(
              `${contactKey(encounter, contactName)} It pushes with J.`,
              ...J.map((impulse, k) => inRow(n[k], impulse))
            )
          ]
        : [])
    )

  const after = s.v.map((before, slot) => {
    const shares = [
      ...contacts.flatMap(({ ball, other }, k) =>
        slot === ball || slot === other ? { side: Number(slot === other), k, by: [J[k], n[k]] } : []
      ),
      ...pulls.flatMap(({ ends }, k) =>
        ends.includes(slot) ? { side: Number(slot === ends[0]), k, by: [P[k], u[k]] } : []
      )
    ]
    if (shares.length === 0 || shares.some(({ k }) => k >= MOST_LISTED)) return s.found(slot, found[slot])
    const worked = s.arrives(
      slot,
      shares.reduce<Formula>((v, { side, by }) => pushed(side, v, s.m[slot], ...by), before)
    )
    // Friction, or the hold of a stuck ball, gives more.
    return isAsFound(s, worked, found[slot]) ? worked : s.found(slot, found[slot])
  })
  const taken = magnitude(collision.fixedImpulse) > 1e-9 * s.momentum.scale
  return {
    steps: [
      ...steps,
      step(`Each ball takes the sum of the impulses on it.${andMore(found.length, 'balls')}`, ...after),
      ...(taken
        ? [
            step(
              'The balls’ momentum is not conserved: what is fixed takes this much.',
              s.vector(tex`\text{given}`, collision.fixedImpulse, s.impulse)
            )
          ]
        : [])
    ],
    after
  }
}

/** How high each pendulum that a collision leaves moving will rise, where its energy alone tells. */
export function riseSteps(s: Symbols, { scene, collision }: Subject): Step[] {
  const { links = [], gravity, track, joined, stick } = scene
  const g = magnitude(gravity)
  const isOneBody = collision.kind === 'stick'
  if (
    g === 0 ||
    collision.soft ||
    track ||
    joined.length > 0 ||
    (stick && !isOneBody) ||
    collision.balls.length > 2
  )
    return []
  const movers = collision.balls.map(({ after }, slot) => ({ ...s.balls[slot], velocity: after }))
  const bodies = isOneBody ? [[...movers.keys()]] : movers.map((_, slot) => [slot])
  const pull = chosen('g', g, 'm/s²')
  return bodies.flatMap((slots) => {
    const holds = (end: number | Vector) => slots.some((slot) => collision.balls[slot].index === end)
    const [link, ...others] = links.filter(({ from, to }) => holds(from) || holds(to))
    const pivot = link && [link.from, link.to].find((end) => typeof end !== 'number')
    if (!pivot || others.length > 0 || link.kind === 'spring') return []
    const slot = slots.find((slot) => [link.from, link.to].includes(collision.balls[slot].index))!
    const arm = subtract(collision.balls[slot].position, pivot)
    const body = rigidBodyOf(slots.map((slot) => movers[slot]))
    // Far from its centre of mass, a group would swing as a double pendulum.
    if (movers[slot].mass < 0.95 * body.mass) return []
    const speed = magnitude(body.velocity)
    // A string that is slack, or that rises past its pivot, jerks. Over the top, a rod never stops.
    const room = along(arm, gravity) / g + (link.kind === 'rod' ? link.length : 0)
    // A group that turns a little lifts its ball a little off the arc.
    const isTaut =
      magnitude(arm) > (1 - 1e-6) * link.length &&
      Math.abs(along(arm, movers[slot].velocity)) <= (isOneBody ? 1e-2 : 1e-6) * link.length * speed
    if (!isTaut || speed <= 1e-6 * s.speed.scale || (speed * speed) / (2 * g) > room) return []
    const tag = isOneBody ? '' : s.tag(slot)
    const V = known(`V${tag}`, speed, { unit: 'm/s' })
    const who = isOneBody ? 'The group' : s.names[slot]
    return step(
      `${who} swings on at the speed V, in the lab. Its ${link.kind} does no work, so if it meets nothing it rises until its kinetic energy is all potential: by ${isOneBody ? 'very nearly ' : ''}h.`,
      V,
      derived(`h${tag}`, spelt(over(square(V), times(TWO, pull))), { unit: 'm' })
    )
  })
}
