import { square } from '../../physics/elementary'
import { contactTime, stiffnessFor } from '../../physics/laws/softContact'
import { magnitude } from '../../physics/vector'
import { largestSize, sum, sumOf } from '../collections'
import { leastRadius, massOf, type Ball, type Experiment, type Setup } from '../experiment'
import { aimOf } from '../lab/settings'
import { roundNumber, rungOf } from '../roundNumbers'
import { setPhysics } from './settings'

/** The hit that a contact time is quoted for: the fastest ball, head-on with its nearest neighbour or else a wall. */
export function typicalHit(setup: Setup) {
  const { balls, physics } = setup
  if (balls.length === 0) return
  const fastest = balls.reduce((a, b) => (magnitude(b.velocity) > magnitude(a.velocity) ? b : a))
  const other: Ball | undefined = aimOf(setup, fastest)?.target ?? balls.find((ball) => ball !== fastest)
  const pair = other ? [fastest, other] : [fastest]
  const restitutions = other
    ? pair.map(({ restitution = physics.restitution }) => restitution)
    : [fastest.restitution ?? 1, physics.wallRestitution]
  return {
    names: pair.map(({ name }) => name),
    reducedMass: 1 / sumOf(pair, (ball) => 1 / massOf(ball, physics)),
    restitution: Math.min(...restitutions)
  }
}

export function contactTimeOf(setup: Setup): number | undefined {
  const hit = typicalHit(setup)
  const { stiffness } = setup.physics
  return hit && stiffness ? contactTime(stiffness, hit.reducedMass, hit.restitution) : undefined
}

export function setContactTime(experiment: Experiment, time: number): Experiment {
  const hit = typicalHit(experiment)
  if (!hit) return experiment
  const stiffness = Number(stiffnessFor(time, hit.reducedMass, hit.restitution).toPrecision(7))
  return setPhysics(experiment, { stiffness })
}

/** The share of a radius by which the hardest hit could squash a ball, at the stiffness that is first offered. */
const SQUASH = 0.6

/**
 * A squash that can be seen, and that no hit can take to a ball's centre: the stiffness at which a squash of
 * the smallest ball holds the most energy that one hit could bring.
 */
function suitedStiffness({ balls, physics, arena, bursts }: Setup): number {
  const fall = magnitude(physics.gravity) * Math.max(arena.width, arena.height)
  const energies = balls.map(
    (ball) => massOf(ball, physics) * (square(magnitude(ball.velocity)) / 2 + fall / 2)
  )
  // Among many balls, none gathers more than some times the share of the liveliest.
  const energy = Math.min(sum(energies), 8 * largestSize(energies)) + sumOf(bursts, ({ energy }) => energy)
  return energy > 0 ? roundNumber(rungOf((2 * energy) / square(SQUASH * leastRadius(balls))) + 1) : 1000
}

type Response = 'bounce' | 'soft' | 'stick'

export const responseOf = ({ physics }: Setup): Response =>
  physics.stick ? 'stick' : physics.stiffness === undefined ? 'bounce' : 'soft'

/** What balls that meet do. */
export function setResponse(experiment: Experiment, response: Response): Experiment {
  const { stiffness, ...rigid } = experiment.physics
  const physics = {
    ...rigid,
    stick: response === 'stick',
    ...(response === 'soft' && { stiffness: stiffness ?? suitedStiffness(experiment) })
  }
  return { ...experiment, physics }
}
