import { offFixed } from '../../../../physics/explain/fixed'
import type { Vector } from '../../../../physics/vector'
import { answers, given, step, term, tex, unit, type Working, type Writer } from './writer'

/** One free ball against a wall, a peg or a side of the arena. */
export function fixedSteps(w: Writer, normal: Vector, e: number, target: string): Working {
  const { along, alongAfter, after, impulse, loss } = offFixed(w.balls[0], normal, e)
  const rebound = w.track
    ? [
        step(
          `Nothing moves ${target}, so ${w.names[0]} comes back at e times its speed.`,
          ...answers(
            w,
            [after],
            () => tex`-e\,${w.before(0)} = -${given(e)} \cdot ${term(w.speed(w.balls[0].velocity[0]))}`
          )
        )
      ]
    : [
        step(
          `The normal runs from ${w.names[0]}’s centre to where it touches ${target}. Project the velocity onto it.`,
          tex`\mathbf{n} = ${w.direction(normal)} \quad\allowbreak {u = ${w.before(0)} \cdot \mathbf{n} = ${w.speed(along)}}`
        ),
        step(
          'What is fixed does not give way, so that part is reversed and multiplied by e.',
          tex`u' = -e\,u = -${given(e)} \cdot ${term(w.speed(along))} = ${w.speed(alongAfter)}`
        ),
        step(
          'The tangent part does not change.',
          ...answers(w, [after], () => tex`${w.before(0)} + (u' - u)\,\mathbf{n}`)
        )
      ]
  const cost = step(
    `The ball’s momentum is not conserved: ${target} takes the difference.`,
    tex`J = (1 + e)\,m\,${w.track ? '|u|' : 'u'} = ${w.momentum(impulse)}${unit('kg·m/s')}`,
    e < 1 && tex`\text{lost} = \tfrac12 m\,(1 - e^2)\,u^2 = ${w.energy(loss)}`
  )
  return { steps: [...rebound, cost], after: [after] }
}
