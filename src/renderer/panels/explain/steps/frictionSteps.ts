import type { Contact } from '../../../../physics/collision'
import type { Scene } from '../../../../physics/scene'
import {
  derived,
  dot,
  known,
  minus,
  negative,
  ONE,
  over,
  per,
  plus,
  root,
  size,
  spelt,
  square,
  tex,
  times,
  TWO,
  type Formula,
  type Quantity
} from '../writer/formula'
import { comparison, inRow, step } from '../writer/lines'
import { chosen, type Symbols, type Working } from '../writer/symbols'
import { bouncing, PUSHED } from './laws'
import type { Bounce } from './pairSteps'

/** Below this share of the whole, a part of an impulse is rounding. */
const NOISE = 1e-12

/** Whether friction gave an impulse there. */
export const rubs = ({ friction, impulse }: Contact): boolean =>
  friction !== undefined && Math.hypot(friction.impulse, friction.lift) > NOISE * impulse

const subscripted = (letter: string, mark: string): string => tex`${letter}_{\mathrm{${mark}}}`

/**
 * One rough contact, of two free balls or of one and the fixed `target`, by Walton's law. The first ball loses each
 * impulse and the second gains it. Friction turns both the same way, since it acts on opposite sides of them.
 */
export function frictionSteps(
  s: Symbols,
  { e, n }: Bounce,
  scene: Scene,
  { normal, friction, impulse }: Contact,
  target: string
): Working {
  const { m, r, v, track, turning } = s
  const isPair = v.length === 2
  const sum = (term: (k: number) => Formula) => plus(...v.map((_, k) => term(k)))
  const relative = isPair ? minus(v[0], v[1]) : v[0]
  const t = known(tex`\mathbf{t}`, [0 - normal[1], normal[0]], { scale: 1 })

  const w = derived('w', dot(relative, n), s.speed)
  const stopping = isPair ? over(times(m[0], m[1], w), plus(...m)) : times(m[0], w)
  const pressing = derived(subscripted('J', 'n'), bouncing(e, stopping), s.impulse)

  const slipKind = { ...s.surfaceSpeed, unit: 'm/s' }
  const lifts = Math.abs(friction!.lift) > NOISE * impulse
  const rims = turning?.map(({ spin }, k) => times(r[k], spin)) ?? []
  const sideways = derived(
    lifts ? subscripted('s', 't') : 's',
    plus(...(track ? [] : [dot(relative, t)]), ...rims),
    slipKind
  )
  const upwards =
    lifts &&
    derived(
      subscripted('s', 'z'),
      negative(
        dot(
          sum((k) => times(r[k], turning![k].roll)),
          t
        )
      ),
      slipKind
    )
  const slip = upwards ? derived('s', root(plus(square(sideways), square(upwards))), slipKind) : sideways
  const speed = upwards ? slip : size(slip)

  // A track takes the sideways push, and leaves only its torque.
  const yielding = (k: number) =>
    !turning ? ONE : track && !lifts ? per(ONE, turning[k].shape) : plus(ONE, per(ONE, turning[k].shape))
  const softness = derived(
    'q',
    sum((k) => over(yielding(k), m[k])),
    { unit: '/kg' }
  )
  const beta = scene.grip ? chosen(tex`\beta`, scene.grip) : undefined
  const needed = derived(subscripted('J', 'grip'), over(beta ? bouncing(beta, speed) : speed, softness), {
    unit: s.impulse.unit
  })
  const mu = chosen(tex`\mu`, friction!.coefficient)
  const most = derived(subscripted('J', 'max'), spelt(times(mu, pressing)), { unit: s.impulse.unit })
  const grips = needed.value[0] <= most.value[0]
  const J = grips ? needed : most
  const share = (mark: string, part: Quantity) =>
    derived(subscripted('J', mark), over(times(J, part), speed), { ...s.impulse, scale: J.value[0] })
  const [rubbing, lifting] = [share('t', sideways), upwards && share('z', upwards)]

  const push = track ? times(pressing, n) : plus(times(pressing, n), times(rubbing, t))
  const after = v.map((before, k) => s.arrives(k, PUSHED[k](before, per(push, m[k]))))
  const turned = turning?.map(({ shape, spin, roll }, k) => {
    const reluctance = times(shape, m[k], r[k])
    return {
      spin: s.spins(k, minus(spin, over(rubbing, reluctance))),
      roll: lifting ? s.rolls(k, plus(roll, over(times(lifting, t), reluctance))) : undefined
    }
  })

  const worn = times(J, minus(speed, per(times(softness, J), TWO)))
  const hops = lifting ? m.map((mass) => over(square(lifting), times(TWO, mass))) : []
  const energy = { ...s.energy, scale: Math.max(s.energy.scale, J.value[0] * Math.abs(slip.value[0])) }
  const [first, second] = s.names
  const steps = [
    step(
      `The normal n runs from ${first}’s centre to ${isPair ? `${second}’s` : `where it touches ${target}`}, and the tangent t is a quarter turn anticlockwise from it.`,
      inRow(n, t)
    ),
    step(
      'The contact closes at w. The normal impulse stops that, and gives back e times as much.',
      w,
      pressing
    ),
    step(
      `${first}’s surface slips past ${isPair ? `${second}’s` : target} at s.` +
        (turning ? ' A spin ω, anticlockwise if positive, adds rω to that along t.' : '') +
        (lifts ? ' A roll Ω, about x and y, makes it slip upwards too, along z.' : ''),
      sideways,
      upwards,
      upwards && slip
    ),
    step(
      `Each unit of impulse against the slip takes q off it${turning ? ', where k = I/mr² is a ball’s shape' : ''}. ` +
        `To grip, friction must stop the slip${beta ? ' and reverse the share β of it' : ''}. It can give μ times the normal impulse at most.`,
      softness,
      needed,
      most
    ),
    step(
      grips
        ? 'That is enough, so the surfaces grip, and friction gives only what is needed.'
        : 'That is too little, so the surfaces slide, and friction gives all that it can.',
      comparison(needed, grips ? '\\le' : '>', most),
      rubbing,
      lifting
    ),
    step(
      track
        ? 'The track takes friction’s push, so only the normal impulse changes a velocity.'
        : `${first} loses both impulses${isPair ? `, and ${second} gains them` : ` to ${target}`}.`,
      ...after
    ),
    turned &&
      step(
        `Friction acts at the rim, so it turns ${isPair ? 'both balls, the same way' : 'the ball'}.`,
        ...turned.flatMap(({ spin, roll }) => (roll ? [spin, roll] : spin))
      ),
    step(
      `Each impulse takes its size times the mean speed that it acts against.${lifts ? ' The table stops the hop that friction would give, and that energy is lost too.' : ''}`,
      e.value[0] < 1 &&
        derived(tex`\text{lost in the bounce}`, per(times(pressing, minus(ONE, e), w), TWO), s.energy),
      derived(tex`\text{lost to friction}`, plus(worn, ...hops), energy)
    )
  ]
  return { steps: steps.filter((each) => each !== undefined), after, turned }
}
