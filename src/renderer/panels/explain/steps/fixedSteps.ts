import { derived, dot, minus, negative, plus, size, spelt, times } from '../writer/formula'
import { inRow, step } from '../writer/lines'
import type { Symbols, Working } from '../writer/symbols'
import { bouncing, lostInBounce } from './laws'
import type { Bounce } from './pairSteps'

/** One free ball against a wall, a peg or a side of the arena. */
export function fixedSteps(s: Symbols, bounce: Bounce, target: string): Working {
  const { steps, after, u } = (s.track ? straightBack : offNormal)(s, bounce, target)
  const [{ e }, [m]] = [bounce, s.m]
  const cost = step(
    `The ball’s momentum is not conserved: ${target} takes the difference.`,
    derived('J', bouncing(e, m, s.track ? size(u) : u), s.impulse),
    e.value[0] < 1 && lostInBounce(s, m, e, u)
  )
  return { steps: [...steps, cost], after: [after] }
}

function straightBack(s: Symbols, { e }: Bounce, target: string) {
  const [u] = s.v
  const after = derived(s.after(0), spelt(times(negative(e), u)), s.answer)
  return {
    steps: [step(`Nothing moves ${target}, so ${s.names[0]} comes back at e times its speed.`, after)],
    after,
    u
  }
}

function offNormal(s: Symbols, { e, n }: Bounce, target: string) {
  const u = derived('u', dot(s.v[0], n), s.speed)
  const uAfter = derived("u'", spelt(times(negative(e), u)), s.speed)
  const after = s.arrives(0, plus(s.v[0], times(minus(uAfter, u), n)))
  const steps = [
    step(
      `The normal runs from ${s.names[0]}’s centre to where it touches ${target}. Project the velocity onto it.`,
      inRow(n, u)
    ),
    step('What is fixed does not give way, so that part is reversed and multiplied by e.', uAfter),
    step('The tangent part does not change.', after)
  ]
  return { steps, after, u }
}
