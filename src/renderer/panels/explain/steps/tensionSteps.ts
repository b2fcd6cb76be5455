import { forceOn } from '../../../../experiment/recording/lines/forceLines'
import type { FreeBody } from '../../../../experiment/recording/freeBody'
import { positionIn, velocityIn } from '../../../../experiment/setup/ball'
import { capitalised, listed } from '../../../../experiment/wording'
import { actingGravity, type Link, type Scene } from '../../../../physics/scene'
import { dot as along, magnitude, subtract, type Vector } from '../../../../physics/vector'
import {
  derived,
  dot,
  known,
  minus,
  over,
  plus,
  spelt,
  square,
  tex,
  times,
  type Quantity
} from '../writer/formula'
import { inRow, step, type Step } from '../writer/lines'
import { andMore, chosen, firstFew, MOST_LISTED } from '../writer/symbols'
import { secondLaw, weightOf } from './secondLaw'

type Pull = NonNullable<FreeBody['pulls']>[number]

/** Hooke's law, from the states of a spring's two ends. */
function springTension(tag: string, link: Link, state: Float64Array) {
  const [place, speed] = [positionIn, velocityIn].map(
    (read) => (end: number | Vector) =>
      typeof end === 'number' ? read(state, end) : read === positionIn ? end : ([0, 0] as const)
  )
  const span = subtract(place(link.to), place(link.from))
  const x = known(`x${tag}`, magnitude(span), { unit: 'm' })
  const hooke = times(
    chosen(`k${tag}`, link.stiffness, 'kg/s²'),
    minus(x, chosen(`L${tag}`, link.length, 'm'))
  )
  const rate = known(`w${tag}`, along(subtract(speed(link.to), speed(link.from)), span) / magnitude(span), {
    unit: 'm/s'
  })
  const law = link.damping > 0 ? plus(hooke, times(chosen(`c${tag}`, link.damping, 'kg/s'), rate)) : hooke
  return derived(`T${tag}`, spelt(law), { unit: 'N', scale: link.stiffness * link.length })
}

/** The forces on a ball that links hold, and its acceleration. `isHeld` if it is stuck to other balls too. */
export function tensionSteps(
  scene: Scene,
  state: Float64Array,
  body: FreeBody,
  names: readonly string[],
  isHeld: boolean
) {
  const { ball, pulls = [] } = body
  const mass = scene.balls.mass[ball]
  const gravity = actingGravity(scene)
  const rest = forceOn({ ...body, pulls: pulls.slice(MOST_LISTED) })
  const forces = {
    unit: 'N',
    scale: Math.max(
      mass * magnitude(gravity),
      magnitude(rest),
      ...pulls.map(({ tension }) => Math.abs(tension))
    )
  }
  const { m, g, W: weight } = weightOf(scene, ball)
  const steps: Step[] = []
  const tagOf = (k: number) => (pulls.length > 1 ? `_{${k + 1}}` : '')

  function tensionOf({ link: index, tension }: Pull, u: Quantity, k: number): Quantity {
    const link = scene.links![index]
    const symbol = `T${tagOf(k)}`
    const name = capitalised(names[k])
    if (link.kind === 'spring') {
      const T = springTension(tagOf(k), link, state)
      steps.push(
        step(
          `${name} pulls along u by Hooke’s law. It is x long, and L at rest${link.damping > 0 ? '; it grows at w, and its damping is c' : ''}.`,
          u,
          T
        )
      )
      return T
    }
    const v = known('v', magnitude(velocityIn(state, ball)), { unit: 'm/s' })
    const swinging = derived(
      symbol,
      spelt(times(m, minus(over(square(v), chosen('L', link.length, 'm')), dot(g, u)))),
      forces
    )
    // That holds only for a ball that circles a fixed point, with nothing else on it.
    const isAlone = pulls.length === 1 && typeof link.from !== typeof link.to && !isHeld
    const holds = isAlone && tension !== 0 && Math.abs(swinging.value[0] - tension) <= 1e-6 * forces.scale
    const T = holds ? swinging : known(symbol, tension, forces)
    const how = holds
      ? 'pulls along u. Its tension holds up part of the weight, and gives the v²/L that keeps the ball on its circle.'
      : tension === 0 && link.kind === 'string'
        ? 'is slack.'
        : 'pulls along u. The solver finds the tension that keeps its length.'
    steps.push(holds ? step(`${name} ${how}`, inRow(u, v), T) : step(`${name} ${how}`, inRow(u, T)))
    return T
  }
  const terms = firstFew(pulls).map((pull, k) => {
    const u = known(tex`\mathbf{u}` + tagOf(k), pull.towards, { scale: 1 })
    return times(tensionOf(pull, u, k), u)
  })
  const answer = `It is held by ${listed(firstFew(names))}.${andMore(pulls.length, 'links')}`
  if (isHeld)
    return {
      answer: `${answer} It is also stuck to other balls, whose hold on it is not worked out here.`,
      steps
    }

  const W = magnitude(gravity) > 0 && weight
  const C = magnitude(rest) > 0 && known(tex`\mathbf{C}`, rest, forces)
  const all = [...terms, ...[W, C].filter((force) => force !== false)]
  const { F, a, effect } = secondLaw(scene, m, all, forces.scale)
  const others = [W && 'the weight W', C && 'all else that acts on it, C'].filter(Boolean).join(' and ')
  const sum = step(`${others ? `With ${others}, the` : 'The'} sum is F, ${effect}`, W, C, F, a)
  return { answer, steps: [...steps, sum] }
}
