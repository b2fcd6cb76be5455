import type { Collision } from '../../../../physics/collision'
import type { Scene } from '../../../../physics/scene'
import { dot, subtract, type Vector } from '../../../../physics/vector'
import { tex } from '../writer/formula'
import { step, type Step } from '../writer/lines'
import type { Symbols } from '../writer/symbols'
import { moveLines } from './frameByFrameSteps'

/** What a user's code gave, to set beside the right answer. */
export const codeStep = (s: Symbols, given: readonly Vector[], agrees: boolean): Step =>
  agrees
    ? step('Your code gave the same.')
    : step(
        'Your code gave these instead, and the run goes on with them. Check, in the Code tab, can say why.',
        ...given.map((velocity, k) =>
          s.vector(tex`\text{your }${s.bold('v')}'${s.tag(k)}`, velocity, { ...s.speed, unit: 'm/s' })
        )
      )

export const movedStep = (s: Symbols, moves: readonly Vector[]): Step =>
  moves.flat().some(Boolean)
    ? step('Your code, or position correction after it, moves them by these.', ...moveLines(s, moves))
    : step('Neither ball is moved.')

export const wasByCode = ({ scene, collision }: { scene: Scene; collision: Collision }): boolean =>
  scene.stepped?.response === 'code' && !!collision.step && collision.contacts[0].other.kind === 'ball'

/** The working is that of the right response, which is to a pair that closes and to no other. */
export function asItShouldBe(collision: Collision): Collision {
  const [a, b] = collision.balls
  const responded = dot(subtract(a.before, b.before), collision.contacts[0].normal) > 0
  return { ...collision, kind: responded ? 'bounce' : 'overlap', step: { ...collision.step!, responded } }
}
