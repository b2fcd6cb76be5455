import { dealtTo } from '../../../src/experiment/assignment/deal'
import { experimentFrom } from '../../../src/experiment/readExperiment'

/** The assignment of the format's page, with whatever else is given. */
export const sample = (assignment = {}, keys = {}) =>
  experimentFrom({
    ...{ format: 'carom', version: 2, title: 'Carts' },
    arena: { width: 4, height: 2, boundary: 'open' },
    physics: { track: true, restitution: 0.5 },
    balls: [
      { position: [1, 1], velocity: [1, 0], radius: 0.2, mass: 1 },
      { position: [3, 1], velocity: [-2, 0], radius: 0.2, mass: 4 }
    ],
    ...keys,
    assignment: {
      vary: [{ path: 'balls.A.mass', from: 1, to: 3, step: 0.1 }],
      questions: [{ text: 'Find A’s velocity afterwards.', result: 'balls.A.velocityAfter.x' }],
      ...assignment
    }
  })

/** Newton's rule, for the first ball or the second. */
export function textbook(experiment, student, ball = 0, e = experiment.physics.restitution) {
  const { balls } = dealtTo(experiment, student)
  const [own, other] = [balls[ball], balls[1 - ball]].map(({ mass, velocity }) => ({
    m: mass,
    u: velocity[0]
  }))
  return (own.m * own.u + other.m * other.u + e * other.m * (other.u - own.u)) / (own.m + other.m)
}
