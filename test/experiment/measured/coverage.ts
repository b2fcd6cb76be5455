import { firstCollision, fitMotion, turnedRound } from '../../../src/experiment/measured/analyse'
import { labRun } from './labRun'

/** Fits a made-up run as a user would, and gives how many stated errors each result is from the truth. */
export function trial(seed, options) {
  const run = labRun(seed, options)
  const { motion, masses, isReversed, truth } = run
  const choice = firstCollision(motion)
  const { stretches } = choice
  const bodies = motion.bodies.map((body, b) => ({
    ...(b === 1 && isReversed ? turnedRound(body) : body),
    mass: masses[b]
  }))
  const { fit, flaw } = fitMotion({ ...motion, bodies }, choice)
  if (!fit) return { ...run, stretches, flaw, misses: [] }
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
