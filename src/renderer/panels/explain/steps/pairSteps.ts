import { subtract } from '../../../../physics/vector'
import {
  derived,
  dot,
  minus,
  negative,
  numbers,
  over,
  partsOf,
  per,
  plus,
  root,
  size,
  spelt,
  square,
  tex,
  times,
  transformed,
  TWO,
  unknown,
  vectorOf,
  type Formula,
  type Quantity
} from '../writer/formula'
import { equation, inRow, step, type Line, type Step } from '../writer/lines'
import { AREA, chosen, type Symbols, type Working } from '../writer/symbols'
import { bouncing, closing, lostInBounce, pushed, PUSHED, reachOf, reducedMass } from './laws'

/*
 * Two free balls, as textbooks write them. No notation borrows from another, or from the engine: each goes
 * from the balls to the answer by its own steps.
 */

/** What is known of a bounce, beside its balls. */
export interface Bounce {
  readonly e: Quantity
  /** The unit normal, from the first ball. */
  readonly n: Quantity
  /** As the exact solver has them. Frame by frame, they overlap. */
  readonly justTouch: boolean
}

/** `approach` gives their speed of approach in the notation's own terms. */
type PairWorking = Working & { readonly approach: Formula | Quantity }

export const both = <Value>(of: (k: 0 | 1) => Value): [Value, Value] => [of(0), of(1)]

function normalStep(s: Symbols, { n, justTouch }: Bounce, ...more: Line[]): Step {
  return step(
    `${justTouch ? 'They touch; the' : 'The'} normal runs from ${s.names[0]}’s centre to ${s.names[1]}’s.`,
    inRow(justTouch && reachOf(s, 'd^2'), n),
    ...more
  )
}

/** The collision along the normal, from the two speeds on it. */
function alongLine({ m, tag, speed, momentum }: Symbols, u: readonly Formula[], e: Quantity) {
  const p = derived('p', plus(...both((k) => times(m[k], u[k]))), momentum)
  const w = derived('w', minus(u[0], u[1]), speed)
  const after = both((k) =>
    derived(`u'${tag(k)}`, spelt(over(PUSHED[k](p, times(e, m[1 - k], w)), plus(...m))), speed)
  )
  const text = 'Along that line the momentum p is kept, and they part at e times their speed of approach w.'
  return { step: step(text, p, w, ...after), approach: w, after }
}

export function projectionSteps(s: Symbols, bounce: Bounce): PairWorking {
  const { n, e } = bounce
  const u = both((k) => derived(`u${s.tag(k)}`, dot(s.v[k], n), s.speed))
  const line = alongLine(s, u, e)
  const after = both((k) => s.arrives(k, plus(s.v[k], times(minus(line.after[k], u[k]), n))))
  const steps = [
    normalStep(s, bounce),
    step('Project each velocity onto it.', ...u),
    line.step,
    step('The tangent parts do not change.', ...after)
  ]
  return { steps, after, approach: line.approach }
}

export function basisSteps(s: Symbols, bounce: Bounce): PairWorking {
  const { n, e } = bounce
  const [x, y, minusY] = [[0], [1], [1, -1]] as const
  const t = partsOf(s.bold('t'), n, [minusY, x])
  const matrix = partsOf('M', n, [x, y, minusY, x], [1, 3])
  const transpose = partsOf(tex`M^{\mathsf{T}}`, n, [x, minusY, y, x], [2, 3])
  const parts = both((k) =>
    derived(tex`(u${s.tag(k)},\,s${s.tag(k)})`, transformed(matrix, s.v[k]), { ...s.speed, alongY: [] })
  )
  const [along, across] = [
    both((k) => partsOf(`u${s.tag(k)}`, parts[k], [x])),
    both((k) => partsOf(`s${s.tag(k)}`, parts[k], [y]))
  ]
  const line = alongLine(s, along, e)
  const after = both((k) => s.arrives(k, transformed(transpose, numbers(vectorOf(line.after[k], across[k])))))
  const steps = [
    normalStep(s, bounce, equation`${t.symbol} = ${t}`),
    step(
      'M has n and t as its rows, so it takes (x, y) to (normal, tangent). Some books call its inverse M.',
      equation`${matrix.symbol} = ${matrix}`,
      ...parts
    ),
    line.step,
    step(
      'The tangent parts s stay. The transpose, which is the inverse, takes (normal, tangent) back to (x, y).',
      equation`${transpose.symbol} = ${transpose}`,
      ...after
    )
  ]
  return { steps, after, approach: line.approach }
}

export function vectorSteps(s: Symbols, { e }: Bounce): PairWorking {
  const { m, v, names } = s
  const dx = s.vector(tex`\Delta\mathbf{x}`, subtract(s.balls[0].position, s.balls[1].position), s.length)
  const dv = derived(tex`\Delta\mathbf{v}`, minus(v[0], v[1]), s.speed)
  const product = derived('', dot(dv, dx), { scale: s.speed.scale * s.length.scale, dimension: 'm²/s' })
  const squared = derived('', square(size(dx)), AREA)
  const ratio = derived('k', [over(dot(dv, dx), square(size(dx))), numbers(over(product, squared))], {
    scale: s.speed.scale / s.length.scale,
    dimension: '/s'
  })
  const share = both((k) => derived(`c${s.tag(k)}`, spelt(over(bouncing(e, m[1 - k]), plus(...m)))))
  const after = both((k) => s.arrives(k, PUSHED[k](v[k], times(share[k], ratio, dx))))
  const steps = [
    step(
      `Take the differences of their positions and of their velocities, ${names[0]}’s less ${names[1]}’s.`,
      dx,
      dv
    ),
    step('Project one onto the other. No square root is needed.', inRow(product, squared), ratio),
    step('The lighter ball takes the larger share of the change.', ...share),
    step('Each velocity changes along the line of centres.', ...after)
  ]
  return { steps, after, approach: negative(times(ratio, size(dx))) }
}

/** On a track: m₁v₁ + m₂v₂ = p and v₂ − v₁ = e(u₁ − u₂), solved by substitution. */
export function schoolSteps(s: Symbols, { e, n }: Bounce): PairWorking {
  const { m, v: u } = s
  const v = both(s.after)
  const p = derived('p', numbers(plus(...both((k) => times(m[k], u[k])))), s.momentum)
  const parting = derived(`${v[1]} - ${v[0]}`, spelt(times(e, minus(u[0], u[1]))), s.speed)
  const first = s.arrives(0, numbers(over(minus(p, times(m[1], parting)), plus(...m))))
  const after = [first, s.arrives(1, plus(first, numbers(parting)))]
  const momentumOf = (speeds: readonly string[]) => both((k) => `${m[k].symbol} ${speeds[k]}`).join(' + ')
  const steps = [
    step(
      'The momentum p is conserved. Velocities are u before and v after, and positive to the right.',
      `${momentumOf(both((k) => u[k].symbol))} = ${momentumOf(v)}`,
      p
    ),
    step('They part at e times the speed at which they approached.', parting),
    step(
      'Put the second equation into the first, and solve.',
      equation`${p} = ${m[0]}\,${v[0]} + ${m[1]}\,(${plus(unknown(v[0]), parting)})`,
      ...after
    )
  ]
  return { steps, after, approach: n.value[0] > 0 ? minus(u[0], u[1]) : minus(u[1], u[0]) }
}

const reducedMassOf = ({ m }: Symbols) => derived(tex`\mu`, reducedMass(m[0], m[1]), { unit: 'kg' })

export function lossStep(s: Symbols, e: Quantity, approach: PairWorking['approach']): Step {
  const mu = reducedMassOf(s)
  const w = 'symbol' in approach ? approach : derived('w', approach, s.speed)
  return step(
    'With e below 1, some of the energy of their approach is lost. Here μ is their reduced mass, and w their speed of approach.',
    mu,
    w !== approach && w,
    lostInBounce(s, mu, e, w)
  )
}

/** Only the motion of parting gains the energy: ½μw′² = ½μw² + E. */
export function burstSteps(s: Symbols, n: Quantity, energy: number): Working {
  const { m, v, names } = s
  const w = derived('w', closing(v[1], v[0], n), s.speed)
  const mu = reducedMassOf(s)
  const gain = per(times(TWO, chosen('E', energy, 'J')), mu)
  const wAfter = derived("w'", spelt(root(plus(square(w), gain))), s.speed)
  const impulse = derived('J', times(mu, minus(wAfter, w)), s.impulse)
  const after = both((k) => s.arrives(k, pushed(k, v[k], m[k], impulse, n)))
  const steps = [
    step(
      `The burst pushes them apart along the line from ${names[0]} to ${names[1]}, on which they were parting at w.`,
      n,
      w
    ),
    step(
      'Equal and opposite pushes leave the total momentum alone, so all its energy E goes into their parting.',
      mu,
      wAfter
    ),
    step('That takes the impulse J.', impulse),
    step('The lighter ball’s velocity changes more.', ...after)
  ]
  return { steps, after }
}
