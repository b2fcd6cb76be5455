import { seededRandom } from '../../../src/experiment/generators/random'
import { firstCollision, fitMotion, turnedRound } from '../../../src/experiment/measured/analyse'
import { labRun } from './labRun'

/** One edge is pulled outwards, by up to half a second: perhaps into the push, the contact or the end stop. */
function dragged({ before, after }, seed) {
  const random = seededRandom(seed)
  const edges = [...before, ...after]
  const edge = Math.floor(4 * random())
  const room = edge === 1 || edge === 2 ? after[0] - before[1] : 0.5
  edges[edge] += (edge % 2 ? 1 : -1) * room * random()
  return { before: edges.slice(0, 2), after: edges.slice(2) }
}

/** Fits a made-up run as a user would, and gives how many stated errors each result is from the truth. */
export function trial(seed, options) {
  const run = labRun(seed, options)
  const { motion, masses, isReversed, truth } = run
  const found = firstCollision(motion)
  const choice =
    options?.dragged && found.stretches ? { ...found, stretches: dragged(found.stretches, seed) } : found
  const { stretches } = choice
  const bodies = motion.bodies.map((body, b) => ({
    ...(b === 1 && isReversed ? turnedRound(body) : body),
    mass: masses[b]
  }))
  const { fit, flaw } = fitMotion({ ...motion, bodies }, choice)
  if (!fit?.restitution)
    return { ...run, stretches, flaw: flaw ?? { cause: 'taken for a burst' }, misses: [] }
  const miss = (what, { value, error }, right) => ({ what, z: (value - right) / error, error })
  const velocities = (side) =>
    fit.bodies.flatMap((body, b) =>
      bodies[b].axes.map((_, i) => miss(side, body[side][i], truth[side][b][i]))
    )
  const misses = [
    miss('restitution', fit.restitution, truth.restitution),
    miss('time', fit.time, truth.time),
    ...velocities('before'),
    ...velocities('after'),
    ...fit.bodies.flatMap(({ drag }, b) =>
      drag && !options?.harder ? miss('drag', drag, truth.drags[b]) : []
    )
  ]
  return { ...run, stretches, fit, misses }
}

/** NaN is a miss. */
export const shareWithin = (misses, errors) =>
  misses.filter(({ z }) => Math.abs(z) <= errors).length / misses.length
