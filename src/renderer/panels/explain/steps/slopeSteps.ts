import { noiseOf, type MovingBall } from '../../../../experiment/recording/freeBody'
import { dot as along, magnitude, scale, type Vector } from '../../../../physics/vector'
import {
  cosine,
  derived,
  known,
  minus,
  negative,
  ONE,
  over,
  per,
  plus,
  sine,
  spelt,
  tex,
  times,
  type Formula
} from '../writer/formula'
import { comparison, step, type Step } from '../writer/lines'
import { chosen } from '../writer/symbols'

/** One ball on one fixed surface. */
export interface Slope {
  readonly ball: MovingBall
  readonly mass: number
  readonly gravity: Vector
  /** Along which the surface pushes the ball. */
  readonly normal: Vector
  readonly friction: number
  readonly name: string
}

/** What the textbook's working of a flat slope comes to. `force` is that of the surface: normal and friction. */
export function slopeSteps({ ball, mass, gravity, normal, friction, name }: Slope) {
  const strength = magnitude(gravity)
  const tangent: Vector = [-normal[1], normal[0]]
  const isLevel = Math.abs(along(gravity, tangent)) <= 1e-12 * strength
  // Forward is downhill; or else the way that the ball goes, or would roll.
  const sense = Math.sign(isLevel ? along(ball.velocity, tangent) || ball.spin || 1 : along(gravity, tangent))
  const forward = scale(tangent, sense)
  const way = isLevel ? 'forward' : 'downhill'
  const [forces, rates] = [
    { scale: mass * strength, unit: 'N' },
    { scale: strength, unit: 'm/s²' }
  ]

  const [m, g, mu] = [chosen('m', mass, 'kg'), chosen('g', strength, 'm/s²'), chosen(tex`\mu`, friction)]
  const [r, k] = [chosen('r', ball.radius, 'm'), ball.shape > 0 && chosen('k', ball.shape)]
  const degrees = (Math.atan2(along(gravity, forward), -along(gravity, normal)) * 180) / Math.PI
  const theta = known(tex`\theta`, isLevel ? 0 : degrees, { scale: 90, unit: '°' })
  const W = derived('W', spelt(times(m, g)), forces)
  const N = derived('N', isLevel ? W : times(W, cosine(theta)), forces)
  const pull = times(W, sine(theta))
  const steps: Step[] = [
    step(
      `The normal force N balances ${isLevel ? `the weight W, since ${name} is level` : `the part of the weight W that presses into ${name}, which slopes at θ`}.`,
      !isLevel && theta,
      W,
      N
    )
  ]
  /** `drag` is friction's force forward. */
  const ending = (answer: string, drag: number, ...last: Step[]) => ({
    answer,
    steps: [...steps, ...last],
    force: { normal: N.value[0], friction: sense * drag }
  })
  const accelerates = (how: Formula) => derived('a', how, rates)

  if (friction === 0) {
    if (isLevel) return ending('Its forces balance, so it does not accelerate.', 0)
    const text = 'The rest of the weight, W sin θ, accelerates it downhill.'
    return ending('It slides with no friction.', 0, step(text, accelerates(times(g, sine(theta)))))
  }

  const speeds = { scale: magnitude(ball.velocity) + ball.radius * Math.abs(ball.spin), unit: 'm/s' }
  const u = known('u', along(ball.velocity, forward), speeds)
  const spin = known(tex`\omega`, ball.spin, { scale: speeds.scale / ball.radius, dimension: 'rad/s' })
  const slip = k ? derived('s', (sense > 0 ? minus : plus)(u, times(r, spin)), speeds) : u
  const noise = noiseOf(ball, strength)
  const slips = Math.abs(slip.value[0]) > noise
  const moves = Math.abs(u.value[0]) > noise
  if (moves || slips)
    steps.push(
      k
        ? step(`It moves ${way} at u. With its spin ω, the point that touches slips at s.`, u, slip)
        : step(`It slips ${way} at u.`, u)
    )

  if (!slips && isLevel)
    return ending(
      moves ? 'It rolls steadily.' : 'It stands still.',
      0,
      step('Nothing slips, and nothing pulls it along. So there is no friction, and no acceleration.')
    )

  if (!slips) {
    const needed = derived('F', k ? over(times(k, pull), plus(ONE, k)) : pull, forces)
    const most = derived(tex`F_{\mathrm{max}}`, times(mu, N), forces)
    const holds = needed.value[0] <= most.value[0]
    steps.push(
      step(
        (k
          ? 'Rolling takes a friction F uphill. It holds the ball back, and its torque keeps the spin in step.'
          : 'Standing still takes a friction F that balances the rest of the weight.') +
          ` Friction can give μN at most, which is ${holds ? 'enough' : 'too little'}.`,
        k && tex`m\,a = W\sin\theta - F \qquad F\,r = k\,m\,r^2 \cdot a/r`,
        needed,
        most,
        comparison(needed, holds ? '\\le' : '>', most)
      )
    )
    if (holds && !k) return ending('It stands still.', -needed.value[0])
    if (holds && k) {
      const text =
        'So it accelerates downhill at a rate that depends on its shape k = I/mr², and not on its mass or size.'
      const a = accelerates(over(times(g, sine(theta)), plus(ONE, k)))
      return ending('It rolls without slipping.', -needed.value[0], step(text, a))
    }
  }

  const holdsBack = !slips || slip.value[0] > 0
  const f = derived('f', times(mu, N), forces)
  const sliding = isLevel ? (holdsBack ? negative(f) : f) : (holdsBack ? minus : plus)(pull, f)
  const torque = k && over(f, times(k, m, r))
  return ending(
    'It slips.',
    holdsBack ? -f.value[0] : f.value[0],
    step(
      `Friction is μN, against the slip. That gives this acceleration ${way}${k ? ', and its torque changes the spin at α' : ''}.`,
      f,
      accelerates(per(sliding, m)),
      torque && derived(tex`\alpha`, holdsBack === sense > 0 ? torque : negative(torque), { unit: 'rad/s²' })
    )
  )
}
