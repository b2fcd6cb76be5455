import { expect } from 'vitest'
import { dealtTo } from '../../../src/experiment/assignment/deal'
import { keyFor } from '../../../src/experiment/assignment/key'
import { tryRanges } from '../../../src/experiment/assignment/tryRanges'
import { claims } from './claims'

/** It works at the ends of its ranges, and its numbers are the textbook's for a few of them. */
const gives =
  (answers, { share = 1e-9 } = {}) =>
  ({ experiment }) => {
    expect(tryRanges(experiment, undefined, 16).faults).toEqual([])
    for (const student of ['S01', 'S02', 'S03']) {
      const { balls, physics } = dealtTo(experiment, student)
      const [A, B] = balls.map(({ mass, velocity, position }) => ({
        m: mass,
        u: velocity[0],
        y: position[1]
      }))
      const key = keyFor(experiment, student)
      const found = key.questions.flatMap(({ solved }) => solved?.value ?? [])
      const expected = answers(A, B, physics.restitution, key.text)
      expect(found).toHaveLength(expected.length)
      found.forEach((value, i) => expect(Math.abs(value / expected[i] - 1)).toBeLessThan(share))
    }
  }

const after = (A, B, e) => (A.m * A.u + B.m * B.u + e * B.m * (B.u - A.u)) / (A.m + B.m)
const reduced = (A, B) => (A.m * B.m) / (A.m + B.m)

claims(
  'Two carts meet',
  gives((A, B) => [after(A, B, 1), after(B, A, 1)])
)
claims(
  'Wagons that couple',
  gives((A, B) => [A.m * A.u, after(B, A, 0), (reduced(A, B) * A.u ** 2) / 2])
)
claims(
  'Worn bumpers',
  gives((A, B, e) => [e * A.u, after(B, A, e), (100 * (1 - e * e) * B.m) / (A.m + B.m)])
)
claims(
  'An unknown mass',
  gives((A, B, e) => [-(1 + e) * reduced(A, B) * A.u, B.m, e])
)
claims(
  'An off-centre hit',
  gives((A, B) => {
    const angle = Math.asin((B.y - A.y) / 0.4)
    return [(angle * 180) / Math.PI, A.u * Math.cos(angle), A.u * Math.sin(angle)]
  })
)
// As a student would, from the height that the words quote.
claims(
  'The speed of a bullet',
  gives(
    (A, B, _, text) => {
      const speed = Math.sqrt(2 * 9.81 * /height of ([\d.]+)/.exec(text)[1])
      return [speed, (speed * (A.m + B.m)) / A.m]
    },
    { share: 1e-3 }
  )
)
