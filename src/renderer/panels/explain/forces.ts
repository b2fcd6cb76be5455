import type { Experiment } from '../../../experiment/experiment'
import { nameOf } from '../../../experiment/names'
import { movingBall } from '../../../experiment/recording/freeBody'
import { listed } from '../../../experiment/wording'
import { moves, type Scene, type Target } from '../../../physics/scene'
import type { ContactForce } from '../../../physics/simulation'
import { magnitude } from '../../../physics/vector'
import type { Digits } from '../../numbers/digits'
import type { Frame } from '../../run/frames'
import { withArticle } from './solve'
import { secondLaw, weightOf } from './steps/secondLaw'
import { slopeSteps } from './steps/slopeSteps'
import { tableSteps } from './steps/tableSteps'
import { tensionSteps } from './steps/tensionSteps'
import { derived, known, negative, over, plus, tex, times } from './writer/formula'
import { inRow, step, type Step } from './writer/lines'
import { print } from './writer/print'
import { chosen } from './writer/symbols'

/** What the ball whose forces a frame has is doing, and its acceleration worked out. Nothing, for one in flight. */
export function explainForces(digits: Digits, experiment: Experiment, scene: Scene, frame: Frame) {
  const worked = work(experiment, scene, frame)
  return worked && { answer: worked.answer, steps: print(digits, worked.steps) }
}

function work(experiment: Experiment, scene: Scene, frame: Frame) {
  if (!frame.forces || frame.pocketed?.some(({ ball }) => ball === frame.forces!.ball)) return
  const { ball: index, contacts, pulls = [] } = frame.forces
  // A crowd's frames do not list its groups.
  const groups = frame.joined?.length ? frame.joined : scene.joined
  const isHeld = groups.some((group) => group.includes(index))
  if (pulls.length > 0) {
    const links = pulls.map(({ link }) => nameOf(experiment, 'links', link))
    return tensionSteps(scene, frame.balls, frame.forces, links, isHeld)
  }
  if (contacts.length === 0 && !scene.table) return
  const ball = movingBall(scene.balls, frame.balls, frame.turning ?? new Float64Array(), index)
  const mass = scene.balls.mass[index]
  const names = contacts.map(({ other }) => withArticle(experiment, other))
  const onlyListed = (answer: string) => ({
    answer,
    steps: contacts.length > 0 ? [listing(contacts, names).step] : []
  })

  if (isHeld) return onlyListed('It is stuck to other balls, whose hold on it is not worked out here.')
  if (scene.table)
    return contacts.length === 0
      ? tableSteps(scene.table, ball, mass)
      : onlyListed('It is pressed against something, and the table’s friction acts on it too.')

  const [{ other, normal, force, friction }] = contacts
  const isStill = other.kind === 'wall' ? !moves(scene.walls[other.index]) : other.kind !== 'ball'
  if (contacts.length === 1 && isStill && !scene.track) {
    const { gravity } = scene
    const slope = slopeSteps({
      ball,
      mass,
      gravity,
      normal,
      friction: frictionOf(scene, index, other),
      name: names[0]
    })
    // A flat slope's formulas are shown only if they give what acts. Round a peg or a wall's end, they do not.
    const error = Math.hypot(slope.force.normal - force, slope.force.friction - friction)
    if (error <= 1e-6 * mass * magnitude(gravity)) return slope
  }
  return {
    answer: `It is in lasting contact with ${listed(names)}.`,
    steps: sumSteps(scene, index, contacts, names)
  }
}

function frictionOf({ balls, arena, walls, pegs }: Scene, ball: number, { kind, index }: Target): number {
  const { friction = 0 } = kind === 'side' ? arena : (kind === 'wall' ? walls : pegs)[index]
  return Math.min(friction, balls.fixedFriction?.[ball] ?? 0)
}

function listing(contacts: readonly ContactForce[], names: readonly string[]) {
  const forces = { scale: Math.max(...contacts.map(({ force }) => force)), unit: 'N' }
  const parts = contacts.map(({ normal, force, friction }, k) => {
    const tag = `_{${k + 1}}`
    return {
      N: known(`N${tag}`, force, forces),
      n: known(tex`\mathbf{n}${tag}`, normal, { scale: 1 }),
      rubbing: friction !== 0 && {
        f: known(`f${tag}`, friction, forces),
        t: known(tex`\mathbf{t}${tag}`, [0 - normal[1], normal[0]], { scale: 1 })
      }
    }
  })
  const text =
    `Contact ${names.map((name, k) => `${k + 1} is with ${name}`).join('; ')}. ` +
    `The solver finds the normal force N along n${parts.some(({ rubbing }) => rubbing) ? ', and the friction f along t' : ''}.`
  const lines = parts.flatMap(({ N, n, rubbing }) => [inRow(N, n), rubbing && inRow(rubbing.f, rubbing.t)])
  return { parts, forces, step: step(text, ...lines) }
}

/** Newton's second law, for any contacts. */
function sumSteps(
  scene: Scene,
  ball: number,
  contacts: readonly ContactForce[],
  names: readonly string[]
): Step[] {
  const { radius, inertia } = scene.balls
  const { parts, forces, step: list } = listing(contacts, names)
  const { m, W } = weightOf(scene, ball)
  const pushes = parts.flatMap(({ N, n, rubbing }) => [
    times(N, n),
    ...(rubbing ? [times(rubbing.f, rubbing.t)] : [])
  ])
  const { F, a, effect } = secondLaw(scene, m, [W, ...pushes], forces.scale)
  const drags = parts.flatMap(({ rubbing }) => (rubbing ? rubbing.f : []))
  const turning =
    inertia && drags.length > 0 && times(chosen('k', inertia[ball]), m, chosen('r', radius[ball], 'm'))
  return [
    list,
    step(
      `With the weight W, they sum to F, ${effect}` +
        (scene.stick ? ' The hold of any ball that is stuck to it is left out.' : ''),
      W,
      F,
      a
    ),
    ...(turning
      ? [
          step(
            'Only friction has a torque. It changes the spin at α, where k = I/mr².',
            derived(tex`\alpha`, negative(over(plus(...drags), turning)), {
              scale: a.scale! / radius[ball],
              unit: 'rad/s²'
            })
          )
        ]
      : [])
  ]
}
