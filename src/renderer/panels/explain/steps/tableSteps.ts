import { noiseOf, type MovingBall } from '../../../../experiment/recording/freeBody'
import type { Table } from '../../../../physics/scene'
import { magnitude } from '../../../../physics/vector'
import {
  derived,
  known,
  minus,
  negative,
  ONE,
  over,
  partsOf,
  per,
  plus,
  size,
  spelt,
  square,
  tex,
  times,
  TWO,
  type Formula
} from '../writer/formula'
import { equation, step, type Step } from '../writer/lines'
import { chosen } from '../writer/symbols'

/** A ball on a table that touches nothing else: its present phase, and how long that lasts. */
export function tableSteps(table: Table, ball: MovingBall, mass: number): { answer: string; steps: Step[] } {
  const [m, g] = [chosen('m', mass, 'kg'), chosen('g', table.gravity, 'm/s²')]
  const N = derived('N', spelt(times(m, g)), { unit: 'N' })
  const support = step('The table’s normal force N balances the weight.', N)
  const speeds = { scale: magnitude(ball.velocity) + ball.radius * magnitude(ball.roll), unit: 'm/s' }
  const v = known(tex`\mathbf{v}`, ball.velocity, speeds)
  const moves = ({ value: [x, y] }: typeof v) => Math.hypot(x, y) > noiseOf(ball, table.gravity)
  const slowing = (mu: Formula, against: Formula) => [
    derived('f', times(mu, N), { unit: 'N' }),
    derived(tex`\mathbf{a}`, over(times(negative(mu), g, against), size(against)), {
      scale: table.gravity * table.friction,
      unit: 'm/s²'
    })
  ]
  const mu = chosen(tex`\mu`, table.friction)

  if (ball.shape > 0) {
    const [r, k] = [chosen('r', ball.radius, 'm'), chosen('k', ball.shape)]
    const roll = known(tex`\mathbf{\Omega}`, ball.roll, { scale: speeds.scale / ball.radius, unit: 'rad/s' })
    const turned = partsOf(tex`\mathbf{w}`, roll, [[1, -1], [0]])
    const slip = derived(tex`\mathbf{s}`, plus(v, times(r, turned)), speeds)
    if (moves(slip)) {
      const text =
        'Its roll Ω is about x and y. With w a quarter turn anticlockwise from Ω, its lowest point slips at s.'
      const slipping = [support, step(text, roll, equation`${turned.symbol} = ${turned}`, slip)]
      if (table.friction === 0) return { answer: 'It slides with no friction.', steps: slipping }
      return {
        answer: 'It slides.',
        steps: [
          ...slipping,
          step(
            'Friction f acts against the slip. Where that is not along v, the path curves.',
            ...slowing(mu, slip)
          ),
          step(
            'Its torque changes the roll too, so the slip falls 1 + 1/k times as fast, where k = I/mr². If it meets nothing, it rolls after the time t, at the velocity V.',
            derived('t', over(size(slip), times(mu, g, plus(ONE, per(ONE, k)))), { unit: 's' }),
            derived(tex`\mathbf{V}`, minus(v, over(times(k, slip), plus(ONE, k))), speeds)
          )
        ]
      }
    }
  }
  if (!moves(v)) return { answer: 'It stands still.', steps: [support] }

  const rolls = ball.shape > 0
  const drag = rolls ? chosen(tex`\mu_{\mathrm{r}}`, table.rollingFriction) : mu
  const answer = rolls ? 'It rolls without slipping.' : 'It slides.'
  if (drag.value[0] === 0) return { answer: `${answer} Nothing slows it.`, steps: [support] }
  return {
    answer,
    steps: [
      support,
      step(`${rolls ? 'Rolling friction' : 'Friction'} f acts against its velocity.`, ...slowing(drag, v)),
      step(
        'If it meets nothing, it stops after the time t, and the distance d.',
        derived('t', over(size(v), times(drag, g)), { unit: 's' }),
        derived('d', over(square(size(v)), times(TWO, drag, g)), { unit: 'm' })
      )
    ]
  }
}
