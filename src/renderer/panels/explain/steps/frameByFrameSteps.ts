import { formatCount } from '../../../../experiment/wording'
import type { Step as SolverStep } from '../../../../physics/collision'
import { distanceTest } from '../../../../physics/explain/approach'
import { byReflection } from '../../../../physics/explain/pair'
import type { Stepping } from '../../../../physics/scene'
import { dot, subtract, type Vector } from '../../../../physics/vector'
import { both, pairOf } from './pairSteps'
import { answers, result, step, tex, unit, type Step, type Working, type Writer } from './writer'

/** What the frame-by-frame solver did before it responded: the overlap test and the approach test. */
export function testSteps(w: Writer, found: SolverStep, normal: Vector, { approachTest }: Stepping): Step[] {
  const [a, b] = w.balls
  const test = b && distanceTest([a, b])
  const closing = dot(b ? subtract(a.velocity, b.velocity) : a.velocity, normal)
  const overlap = step(
    `After the move of frame ${formatCount(found.frame)}, the test finds contact. ` +
      'The normal is taken from where things now stand, not from where they first touched.',
    test
      ? tex`d^2 = ${result(test.squared)} \le ${result(test.reachSquared)} = (r${w.tag(0)} + r${w.tag(1)})^2`
      : false,
    tex`\text{overlap} = ${w.length(found.overlap)}${unit('m')}`
  )
  const verdict = !found.responded
    ? 'The contact is not closing, so the velocities are left alone.'
    : closing > 0
      ? 'The contact is closing, so it gets a response.'
      : approachTest
        ? 'The contact gets a response.'
        : 'The contact is not closing, but with no approach test it gets a response anyway. That is how balls come to cling.'
  return [overlap, step(verdict, tex`\text{speed of approach} = ${w.speed(closing)}${unit('m/s')}`)]
}

export function reflectionSteps(w: Writer): Working {
  const { normal, along, after, momentumError } = byReflection(pairOf(w))
  const n = w.bold('n')
  const steps = [
    step(
      'Plain reflection mirrors each ball’s own velocity in the tangent, as if the other were a wall.',
      `${n} = ${w.direction(normal)}`,
      ...both((k) => tex`${w.before(k)} \cdot ${n} = ${w.speed(along[k])}`),
      ...answers(w, after, (k) => tex`${w.before(k)} - 2\,(${w.before(k)} \cdot ${n})\,${n}`)
    ),
    step(
      'Each keeps its speed, so energy looks right. But the masses played no part, and the total momentum, which should not change, changes by this much.',
      tex`\Delta ${w.bold('p')} = ${w.momenta(momentumError)}${unit('kg·m/s')}`
    )
  ]
  return { steps, after }
}

/** `moves` says how far position correction took each ball. */
export function correctionStep(w: Writer, moves: readonly Vector[], { positionCorrection }: Stepping): Step {
  if (!positionCorrection) return step('Position correction is off, so the overlap stays.')
  return step(
    moves.length > 1
      ? 'Position correction moves them apart until they just touch. The lighter one moves further.'
      : 'Position correction moves the ball out until it just touches.',
    ...moves.map((move, k) => tex`\Delta ${w.bold('x')}${w.tag(k)} = ${w.offset(move)}${unit('m')}`)
  )
}
