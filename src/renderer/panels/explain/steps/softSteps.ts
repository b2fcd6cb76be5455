import type { Collision } from '../../../../physics/collision'
import type { Encounter } from '../../../../physics/explain/encounter'
import type { Vector } from '../../../../physics/vector'
import { derived, known, minus, ONE, over, per, PI, root, spelt, square, tex, times } from '../writer/formula'
import type { Quantity } from '../writer/formula'
import { inRow, step } from '../writer/lines'
import { chosen, type Symbols, type Working } from '../writer/symbols'
import { bouncing, closing, energyOf, isAsFound, pushed, reducedMass } from './laws'
import type { Bounce } from './pairSteps'

/** The share by which the solver's steps may miss a formula that holds. */
const AGREEMENT = 1e-6

const agrees = ({ value: [value] }: Quantity, recorded: number) => Math.abs(value / recorded - 1) <= AGREEMENT

const [FORCE, TIME, LENGTH] = [{ unit: 'N' }, { unit: 's' }, { unit: 'm' }]
const [DEPTH, PEAK] = [tex`\delta`, tex`F_{\mathrm{peak}}`]

/** A head-on hit with nothing else acting is part of one swing of a mass on a spring. Absent for any other. */
function bySpring(s: Symbols, { contacts }: Encounter, { e, n }: Bounce, k: Quantity, collision: Collision) {
  const [{ ball, other, impulse }] = contacts
  const soft = collision.soft!
  const [a, b] = [ball, other].map((slot) =>
    slot === undefined ? undefined : { m: s.m[slot], v: s.v[slot] }
  )
  if (s.balls.length > (b ? 2 : 1)) return
  const mu = b ? derived(tex`\mu`, spelt(reducedMass(a!.m, b.m)), { unit: 'kg' }) : a!.m
  const w = derived('w', closing(a!.v, b?.v, n), { ...s.speed, unit: 'm/s' })
  const stored = derived('E', spelt(energyOf(mu, w)), s.energy)
  const depth = derived(DEPTH, spelt(times(w, root(per(mu, k)))), LENGTH)
  const J = derived('J', spelt(bouncing(e, mu, w)), { ...s.impulse, unit: 'N·s' })
  if (!agrees(depth, soft.overlap) || !agrees(J, impulse)) return
  const isElastic = e.value[0] === 1
  const T = isElastic
    ? derived('T', spelt(times(PI, root(per(mu, k)))), TIME)
    : known('T', collision.time - soft.start, TIME)
  const steps = [
    step(
      `The contact is a spring of stiffness k. It closes at w along the normal${b ? ', and feels the reduced mass μ' : ''}.`,
      inRow(k, n),
      w,
      b !== undefined && mu
    ),
    step(
      'At the deepest squash δ the approach has stopped, and its energy E is all in the elastic store: ½kδ² = E. The force is then at its peak.',
      stored,
      depth,
      derived(PEAK, spelt(times(k, depth)), FORCE)
    ),
    isElastic
      ? step('The store gives it all back. In and out is half a swing of the spring, whatever the speed.', T)
      : step(
          'Damping acts as it springs back, so only e² of the store returns. That also ends the push sooner than an elastic one, after T.',
          derived(tex`\text{returned}`, times(square(e), stored), s.energy),
          derived(tex`\text{lost}`, times(minus(ONE, square(e)), stored), s.energy),
          T
        ),
    step(
      'The impulse J is the area under the curve of force. It is what a rigid hit would give, spread over T.',
      J,
      mean(J, T)
    )
  ]
  return { steps, J }
}

const mean = (J: Quantity, T: Quantity) => derived(tex`F_{\mathrm{mean}}`, spelt(over(J, T)), FORCE)

function asRecorded(s: Symbols, { n }: Bounce, k: Quantity, { time, soft, contacts }: Collision) {
  const J = known('J', contacts[0].impulse, { ...s.impulse, unit: 'N·s' })
  const [T, depth] = [known('T', time - soft!.start, TIME), known(DEPTH, soft!.overlap, LENGTH)]
  const steps = [
    step(
      'The contact is a spring of stiffness k. Here the line of the push turns, or other forces act too, so the solver follows it step by step. It lasts T, and squashes by δ at most.',
      inRow(k, T, depth),
      known(PEAK, soft!.peakForce, FORCE)
    ),
    step('At the deepest, the elastic store holds E.', derived('E', spelt(energyOf(k, depth)), s.energy)),
    step(
      'The impulse J is the area under the curve of force, along the mean normal n.',
      inRow(J, n),
      mean(J, T)
    )
  ]
  return { steps, J }
}

/** A collision that takes time. `found` are the velocities that the solver left. */
export function softSteps(
  s: Symbols,
  encounter: Encounter,
  bounce: Bounce,
  stiffness: number,
  collision: Collision,
  found: readonly Vector[]
): Working {
  const k = chosen('k', stiffness, 'kg/s²')
  const { steps, J } = bySpring(s, encounter, bounce, k, collision) ?? asRecorded(s, bounce, k, collision)
  const { other } = encounter.contacts[0]
  const worked = s.v.map((v, slot) =>
    s.arrives(slot, pushed(Number(slot === other), v, s.m[slot], J, bounce.n))
  )
  const isAll = worked.every((velocity, slot) => isAsFound(s, velocity, found[slot]))
  const after = isAll ? worked : s.v.map((_, slot) => s.found(slot, found[slot]))
  const last = step(
    isAll
      ? other === undefined
        ? 'J is the ball’s Δp.'
        : 'The two forces are equal and opposite at every instant, so J is the Δp of each.'
      : 'Weight, friction, links or other contacts act meanwhile, so Δp is not J alone. All together leave these velocities.',
    ...after
  )
  return { steps: [...steps, last], after }
}
