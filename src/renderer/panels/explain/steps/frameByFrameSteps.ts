import { formatCount } from '../../../../experiment/wording'
import type { Step as SolverStep } from '../../../../physics/collision'
import { distanceTest } from '../../../../physics/explain/approach'
import type { Stepping } from '../../../../physics/scene'
import type { Vector } from '../../../../physics/vector'
import { derived, dot, known, minus, negative, plus, root, tex, times, TWO } from '../writer/formula'
import type { Quantity } from '../writer/formula'
import { comparison, inRow, step, type Step } from '../writer/lines'
import { AREA, type Symbols, type Working } from '../writer/symbols'
import { closing, reachOf } from './laws'
import { both } from './pairSteps'

/** What the frame-by-frame solver did before it responded: the overlap test and the approach test. */
export function testSteps(s: Symbols, found: SolverStep, n: Quantity, { approachTest }: Stepping): Step[] {
  const [a, b] = s.v
  const approach = derived(tex`\text{speed of approach}`, closing(a, b, n), { ...s.speed, unit: 'm/s' })
  const overlap = step(
    `After the move of frame ${formatCount(found.frame)}, the test finds contact. ` +
      'The normal is taken from where things now stand, not from where they first touched.',
    ...overlapLines(s, found)
  )
  const verdict = !found.responded
    ? 'The contact is not closing, so the velocities are left alone.'
    : approach.value[0] > 0
      ? 'The contact is closing, so it gets a response.'
      : approachTest
        ? 'The contact gets a response.'
        : 'The contact is not closing, but with no approach test it gets a response anyway. That is how balls come to cling.'
  return [overlap, step(verdict, n, approach)]
}

function overlapLines(s: Symbols, { overlap }: SolverStep) {
  const [a, b] = s.balls
  const [symbol, kind] = [tex`\text{overlap}`, { ...s.length, unit: 'm' }]
  if (!b) return [known(symbol, overlap, kind)]
  const squared = known('d^2', distanceTest([a, b]).squared, AREA)
  const reach = reachOf(s)
  return [
    inRow(squared, reach),
    comparison(squared, '\\le', reach),
    derived(symbol, minus(plus(...s.r), root(squared)), kind)
  ]
}

/** The beginner's mistake: each ball's own velocity mirrored in the tangent line, whatever the masses. */
export function reflectionSteps(s: Symbols, n: Quantity): Working {
  const { m, v, track } = s
  const u = track ? v : both((k) => derived(`u${s.tag(k)}`, dot(v[k], n), s.speed))
  const after = both((k) => s.arrives(k, track ? negative(v[k]) : minus(v[k], times(TWO, u[k], n))))
  const momentum = plus(...both((k) => times(m[k], u[k])))
  const steps = [
    step(
      'Plain reflection mirrors each ball’s own velocity in the tangent, as if the other were a wall.',
      ...(track ? [] : u),
      ...after
    ),
    step(
      'Each keeps its speed, so energy looks right. But the masses played no part, and the total momentum, which should not change, changes by this much.',
      derived(tex`\Delta ${s.bold('p')}`, times(negative(TWO), momentum, ...(track ? [] : [n])), s.impulse)
    )
  ]
  return { steps, after }
}

/** `moves` says how far position correction took each ball. */
export function correctionStep(s: Symbols, moves: readonly Vector[], { positionCorrection }: Stepping): Step {
  if (!positionCorrection) return step('Position correction is off, so the overlap stays.')
  return step(
    moves.length > 1
      ? 'Position correction moves them apart until they just touch. The lighter one moves further.'
      : 'Position correction moves the ball out until it just touches.',
    ...moveLines(s, moves)
  )
}

export const moveLines = (s: Symbols, moves: readonly Vector[]): Quantity[] =>
  moves.map((move, k) => s.vector(tex`\Delta ${s.bold('x')}${s.tag(k)}`, move, { ...s.length, unit: 'm' }))
