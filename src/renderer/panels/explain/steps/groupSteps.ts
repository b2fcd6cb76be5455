import type { Encounter } from '../../../../physics/explain/encounter'
import { byEffectiveMass } from '../../../../physics/explain/impulses'
import { bySticking } from '../../../../physics/explain/rigid'
import { scale } from '../../../../physics/vector'
import { andMore, answers, given, result, step, term, tex, unit, type Working, type Writer } from './writer'

/** A spin is rounding noise if it moves a ball's rim no faster than that. */
const spinOf = (w: Writer, spin: number) => result(spin, w.speedScale / w.balls[0].radius) + unit('rad/s')

export function stickingSteps(w: Writer): Working {
  const { body, kinetic, travel, turning, loss, after } = bySticking(w.balls)
  const V = w.track ? 'v' : tex`\mathbf{V}`
  const sum = (of: (k: number) => string, symbol: string) =>
    w.balls.length === 2 ? `${of(0)} + ${of(1)}` : tex`\sum ${symbol}`
  const common = step(
    'Momentum is conserved, which gives the group its common velocity.',
    `${sum((k) => `${w.m(k)} ${w.before(k)}`, w.track ? 'mu' : tex`m\mathbf{v}`)} = (${sum(w.m, 'm')})\\,${V}`,
    tex`${V} = \dfrac{${w.momenta(scale(body.velocity, body.mass))}}{${given(body.mass)}} = ${w.velocity(body.velocity)}${unit('m/s')}`
  )
  const energy = step(
    `The group has energy of travel${w.track ? '' : ' and of turning'}. Sticking takes the rest.`,
    tex`\text{travel} = \tfrac12 M ${w.track ? 'v' : 'V'}^2 = ${w.energy(travel)}`,
    !w.track && tex`\text{turning} = \tfrac12 I \omega^2 = ${w.energy(turning)}`,
    tex`\text{lost} = ${[kinetic, travel, ...(w.track ? [] : [turning])].map(w.energy).join(' - ')} = ${w.energy(loss)}`
  )
  if (w.track) return { steps: [common, energy], after }

  const momentumScale = (body.inertia * w.speedScale) / w.balls[0].radius
  const turn = step(
    'Angular momentum is conserved too. With r measured from their centre of mass, they turn at ω, anticlockwise if positive.',
    tex`L = \sum m\,\mathbf{r} \times \mathbf{v} = ${result(body.angularMomentum, momentumScale)}${unit('kg·m²/s')}`,
    tex`I = \sum m r^2 = ${result(body.inertia)}${unit('kg·m²')}`,
    tex`\omega = L / I = ${spinOf(w, body.spin)}`
  )
  const each = step(
    `Each ball travels with the group, and circles its centre.${andMore(after.length, 'balls')}`,
    ...answers(w, after, (k) => tex`\mathbf{V} + \omega \times \mathbf{r}${w.tag(k)}`)
  )
  return { steps: [common, turn, each, energy], after }
}

/** One contact, with a stuck group on one side of it or on both. */
export function groupBounceSteps(w: Writer, encounter: Encounter, e: number): Working {
  const { sides, effectiveMass, closing, impulse, after } = byEffectiveMass(encounter, e)
  const turns = ({ body }: (typeof sides)[number]) => !w.track && body.inertia > 0
  const n = w.bold('n')
  const steps = [
    step(
      'Stuck balls move as one body. Each body has the mass M' +
        (w.track
          ? '.'
          : ' and, if it can turn, the inertia I and the lever arm h of the normal about its centre of mass.'),
      `${n} = ${w.direction(encounter.contacts[0].normal)}`,
      ...sides.map((side) => {
        const tag = w.tag(side.ball)
        const turning = tex`\quad\allowbreak {I${tag} = ${result(side.body.inertia)}} \quad\allowbreak {h${tag} = ${w.length(side.lever)}}`
        return `M${tag} = ${given(side.body.mass)} ${turns(side) ? turning : ''}`
      })
    ),
    step(
      'They give the mass μ that the contact feels.',
      tex`1/\mu = ${sides
        .map((side) => {
          const tag = w.tag(side.ball)
          return `1/M${tag}${turns(side) ? ` + h${tag}^2/I${tag}` : ''}`
        })
        .join(' + ')}`,
      tex`\mu = ${result(effectiveMass)}${unit('kg')}`
    ),
    step(
      'The contact closes at w. The impulse stops that, and gives back e times as much.',
      tex`J = (1 + e)\,\mu\,w = ${given(1 + e)} \cdot ${result(effectiveMass)} \cdot ${term(w.speed(closing))} = ${result(impulse)}${unit('kg·m/s')}`
    ),
    step(
      `It changes each body’s travel${w.track ? '' : ' and turning'}.`,
      ...sides.flatMap((side, k) => {
        const [tag, sign, V] = [w.tag(side.ball), '-+'[k], w.bold('V')]
        return [
          `${V}'${tag} = ${V}${tag} ${sign} J${n}/M${tag} = ${w.velocity(side.bodyAfter.velocity)}${unit('m/s')}`,
          turns(side) &&
            tex`\omega'${tag} = \omega${tag} ${sign} J h${tag}/I${tag} = ${spinOf(w, side.bodyAfter.spin)}`
        ]
      })
    ),
    step(`Each ball moves with its body.${andMore(after.length, 'balls')}`, ...answers(w, after))
  ]
  return { steps, after }
}
