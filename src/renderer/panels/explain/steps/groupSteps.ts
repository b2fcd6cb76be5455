import type { Encounter } from '../../../../physics/explain/encounter'
import { ownInertia, turningEnergy } from '../../../../physics/explain/mover'
import { rigidBodies, rigidBodyOf, travelEnergy, type RigidBody } from '../../../../physics/explain/rigid'
import { cross as leverOf, scale, subtract } from '../../../../physics/vector'
import {
  cross,
  derived,
  dot,
  known,
  minus,
  numbers,
  ONE,
  over,
  per,
  plus,
  size,
  spelt,
  square,
  tex,
  times,
  type Formula,
  type Kind,
  type Value
} from '../writer/formula'
import { inRow, step } from '../writer/lines'
import { andMore, chosen, firstFew, MOST_LISTED, type Symbols, type Working } from '../writer/symbols'
import { bouncing, energyOf, pushed } from './laws'
import type { Bounce } from './pairSteps'

const INERTIA = { dimension: 'kg·m²' }

/** From a body's centre of mass to one of its balls. */
const armOf = (s: Symbols, k: number, { centre }: RigidBody) =>
  s.vector(tex`\mathbf{r}${s.tag(k)}`, subtract(s.balls[k].position, centre), s.length)

export function stickingSteps(s: Symbols): Working {
  const { balls, m, v, track } = s
  const body = rigidBodyOf(balls)
  /** A sum over the balls is written out if they are all listed, and otherwise only its total is. */
  const sum = (symbol: string, term: (k: number) => Formula, total: number | Value, kind: Kind) =>
    balls.length <= MOST_LISTED
      ? derived(symbol, plus(...balls.map((_, k) => term(k))), kind)
      : known(symbol, total, kind)

  const M = sum('M', (k) => m[k], body.mass, { dimension: 'kg' })
  const momentum = scale(body.velocity, body.mass).slice(0, track ? 1 : 2)
  const p = sum(s.bold('p'), (k) => times(m[k], v[k]), momentum, s.momentum)
  const V = derived(track ? 'v' : s.bold('V'), spelt(over(p, M)), s.answer)
  const common = step(
    'The total momentum p is conserved, which gives the group, of mass M, its common velocity.',
    M,
    p,
    V
  )

  const kinetic = (mass: Formula, velocity: Formula) => energyOf(mass, track ? velocity : size(velocity))
  const own = track
    ? undefined
    : s.turning?.map(({ spin }, k) => ({ spin, I: known(`I${s.tag(k)}`, ownInertia(balls[k]), INERTIA) }))
  /** A ball's term, with what its own turning adds. */
  const withOwn =
    (term: (k: number) => Formula, more: (I: Formula, spin: Formula) => Formula) => (k: number) =>
      own ? plus(term(k), more(own[k].I, own[k].spin)) : term(k)
  const total = balls.reduce((sum, ball) => sum + travelEnergy(ball) + turningEnergy(ball), 0)
  const ballEnergy = withOwn((k) => kinetic(m[k], v[k]), energyOf)
  const before = sum(tex`\text{before}`, ballEnergy, total, s.energy)
  const travel = derived(tex`\text{travel}`, kinetic(M, V), s.energy)
  const energyStep = (...kept: (typeof travel)[]) =>
    step(
      `Of the kinetic energy before, the group has that of travel${track ? '' : ' and of turning'}. Sticking takes the rest.`,
      before,
      ...kept,
      derived(
        tex`\text{lost}`,
        numbers(kept.reduce<Formula>((left, each) => minus(left, each), before)),
        s.energy
      )
    )
  if (track) return { steps: [common, energyStep(travel)], after: v.map(() => V) }

  const r = v.map((_, k) => armOf(s, k, body))
  const turnScale = body.inertia * s.spinKind(0).scale
  const momentOf = withOwn((k) => times(m[k], cross(r[k], v[k])), times)
  const inertiaOf = withOwn(
    (k) => times(m[k], square(size(r[k]))),
    (I) => I
  )
  const L = sum('L', momentOf, body.angularMomentum, { scale: turnScale, unit: 'kg·m²/s' })
  const I = sum('I', inertiaOf, body.inertia, { unit: 'kg·m²' })
  const spin = derived(tex`\omega`, per(L, I), s.spinKind(0))
  const after = r.map((arm, k) => s.arrives(k, plus(V, cross(spin, arm))))
  const steps = [
    common,
    step(
      `The angular momentum L is conserved too${own ? ', each ball’s own spin included' : ''}. With r measured from their centre of mass, and the inertia I, they turn at ω, anticlockwise if positive.`,
      inRow(...r),
      L,
      I,
      spin
    ),
    step(
      `Each ball travels with the group, and circles its centre.${andMore(balls.length, 'balls')}`,
      ...after
    ),
    energyStep(travel, derived(tex`\text{turning}`, energyOf(I, spin), s.energy))
  ]
  return { steps, after }
}

/**
 * One contact, with a stuck group on one side of it or on both. An impulse J slows the contact by J/μ, where
 * 1/μ sums 1/M + h²/I over the bodies, h being the normal's lever arm about each one's centre of mass.
 */
export function groupBounceSteps(s: Symbols, encounter: Encounter, { e, n }: Bounce): Working {
  const { balls, bodyOf, contacts } = encounter
  const [{ ball, other, normal }] = contacts
  const bodies = rigidBodies(encounter)
  const sides = (other === undefined ? [ball] : [ball, other]).map((k) => {
    const [body, tag] = [bodies[bodyOf[k]], s.tag(k)]
    const turning = !s.track &&
      body.inertia > 0 && {
        I: known(`I${tag}`, body.inertia, INERTIA),
        h: known(`h${tag}`, leverOf(subtract(balls[k].position, body.centre), normal), s.length),
        spin: known(tex`\omega${tag}`, body.spin, { scale: s.spinKind(0).scale, dimension: 'rad/s' })
      }
    const V = s.vector(s.bold('V') + tag, body.velocity, s.speed)
    return { body, tag, M: chosen(`M${tag}`, body.mass, 'kg'), V, turning }
  })

  const softness = sides.flatMap(({ M, turning }) => [
    per(ONE, M),
    ...(turning ? [per(square(turning.h), turning.I)] : [])
  ])
  const mu = derived(tex`\mu`, over(ONE, plus(...softness)), { unit: 'kg' })
  const [own, others] = sides.map(({ V, turning }) =>
    turning ? plus(dot(V, n), times(turning.spin, turning.h)) : dot(V, n)
  )
  const w = derived('w', others ? minus(own, others) : own, s.speed)
  const J = derived('J', spelt(bouncing(e, mu, w)), s.impulse)
  const changed = sides.map(({ body, tag, M, V, turning }, k) => ({
    body,
    V: derived(`${s.bold('V')}'${tag}`, pushed(k, V, M, J, n), { ...s.speed, unit: 'm/s' }),
    spin:
      turning && derived(tex`\omega'${tag}`, pushed(k, turning.spin, turning.I, J, turning.h), s.spinKind(0))
  }))
  const moved = firstFew(balls).map((_, k) => {
    // One contact moves the balls of its own two bodies, and no others.
    const { body, V, spin } = changed[Number(bodyOf[k] === bodyOf[other ?? -1])]
    const arm = spin && armOf(s, k, body)
    return { arm, after: s.arrives(k, spin && arm ? plus(V, cross(spin, arm)) : V) }
  })

  const steps = [
    step(
      'Stuck balls move as one body. Each body has the mass M and the velocity V' +
        (s.track
          ? '.'
          : ' and, if it can turn, the spin ω, the inertia I and the lever arm h of the normal about its centre of mass.'),
      n,
      ...sides.map(({ M, V, turning }) =>
        inRow(M, V, ...(turning ? [turning.spin, turning.I, turning.h] : []))
      )
    ),
    step('They give the mass μ that the contact feels.', mu),
    step('The contact closes at w. The impulse stops that, and gives back e times as much.', w, J),
    step(
      `It changes each body’s travel${s.track ? '' : ' and turning'}.`,
      ...changed.flatMap(({ V, spin }) => [V, spin])
    ),
    step(
      `Each ball moves with its body${s.track ? '' : ', at r from its centre of mass'}.${andMore(balls.length, 'balls')}`,
      ...moved.flatMap(({ arm, after }) => [arm, after])
    )
  ]
  return { steps, after: moved.map(({ after }) => after) }
}
