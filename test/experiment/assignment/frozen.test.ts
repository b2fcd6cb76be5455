// Hand-ins outlive releases. If one of these fails, mend the code: these numbers must never be edited.
import { expect, test } from 'vitest'
import { dealtTo, editionOf, valuesFor } from '../../../src/experiment/assignment/deal'
import { sample } from './sample'

const vary = [
  { path: 'balls.A.mass', from: 1, to: 3, step: 0.1 },
  { path: 'physics.restitution', from: 0.2, to: 0.9, step: 0.05 },
  { path: 'balls.B.velocity.x', from: -3, to: -1, step: 0.01 }
]

// The numbers were worked out apart from this code, by the rule that docs/file-format.md gives.
test.each(['Élève 2', 'élève 2', '  ÉLÈVE 2\t', 'E\u0301le\u0300ve  2'])(
  '“%s” gets the numbers of release 2.0',
  (name) => {
    const { balls, physics } = dealtTo(sample({ vary }), name)
    expect([balls[0].mass, physics.restitution, balls[1].velocity[0]]).toEqual([1.3, 0.25, -1.6])
  }
)

test('so does a student who gets the ends of ranges', () => {
  expect(valuesFor(vary, 'S01')).toEqual([1, 0.9, -2.22])
})

test('a hand-in made by release 2.0 is still up to date', () => {
  expect(editionOf(sample({ vary }))).toBe('0226a0c4802718f8')
})
