import type { Contact, WallVelocity } from '../../../../physics/collision'
import type { Scene } from '../../../../physics/scene'
import { magnitude, type Vector } from '../../../../physics/vector'
import {
  derived,
  dot,
  HALF,
  minus,
  negative,
  ONE,
  over,
  per,
  plus,
  root,
  spelt,
  square,
  tex,
  times,
  TWO
} from '../writer/formula'
import { inRow, step } from '../writer/lines'
import { chosen, type Symbols, type Working } from '../writer/symbols'
import { bouncing, closing, pushed, reducedMass } from './laws'
import type { Bounce } from './pairSteps'

/** One free ball against a driven wall, or against a free piston of some mass. */
export function movingWallSteps(
  s: Symbols,
  { e, n }: Bounce,
  { before }: WallVelocity,
  mass: number | undefined,
  target: string
): Working {
  const [[m], [v]] = [s.m, s.v]
  const speed = { ...s.speed, scale: Math.max(s.speed.scale, magnitude(before)) }
  const energy = { scale: m.value[0] * speed.scale * speed.scale, unit: 'J' }
  const V = s.vector(s.bold('V'), before, speed)
  const w = derived('w', closing(v, V, n), speed)
  const M = mass === undefined ? undefined : chosen('M', mass, 'kg')
  const J = derived('J', bouncing(e, M ? reducedMass(m, M) : m, w), s.impulse)
  const after = s.arrives(0, pushed(0, v, m, J, n))
  const VAfter = M && derived(`${s.bold('V')}'`, pushed(1, V, M, J, n), { ...speed, unit: 'm/s' })
  const mean = VAfter ? per(plus(V, VAfter), TWO) : V
  const steps = [
    step(
      `${s.names[0]} meets ${target}, which moves at V. What counts is how fast they close along the normal.`,
      inRow(n, V),
      w
    ),
    step(
      M
        ? 'The piston gives way, as a ball of its mass would.'
        : 'A driven wall does not give way, as if it had endless mass.',
      J
    ),
    step(
      `${s.names[0]} takes that impulse${M ? ', and the piston the opposite' : ''}.`,
      after,
      VAfter ?? false
    ),
    step(
      `The wall’s work is its impulse on the ball times its own ${M ? 'mean ' : ''}velocity.`,
      derived('W', negative(times(J, dot(mean, n))), energy),
      e.value[0] < 1 && derived(tex`\text{lost}`, times(HALF, minus(ONE, e), J, w), energy)
    )
  ]
  return { steps, after: [after] }
}

/** One free ball against a hot or cold wall, which leaves it with the velocity that was `drawn`. */
export function thermalSteps(
  s: Symbols,
  scene: Scene,
  { other }: Contact,
  drawn: Vector,
  target: string
): Working {
  const [[m], [v]] = [s.m, s.v]
  const kT = chosen('T', (other.kind === 'side' ? scene.arena : scene.walls[other.index]).temperature!, 'J')
  const after = s.found(0, drawn)
  const squared = (velocity: typeof v) => (s.track ? square(velocity) : dot(velocity, velocity))
  const steps = [
    step(
      `${s.names[0]} forgets how it came to ${target}, and leaves as from a gas at that wall’s temperature. Its speed along the normal is drawn from Rayleigh’s law${s.track ? '' : ', and its velocity along the wall from Gauss’s'}, with this spread. T stands for kT, an energy.`,
      derived(tex`\sigma`, spelt(root(over(kT, m))), { unit: 'm/s' })
    ),
    step('This time the draw gave:', after),
    step(
      'What it has gained in kinetic energy is heat from the wall.',
      derived('Q', times(HALF, m, minus(squared(after), squared(v))), { ...s.energy, scale: kT.value[0] })
    )
  ]
  return { steps, after: [after] }
}
