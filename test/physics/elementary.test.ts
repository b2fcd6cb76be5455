import fc from 'fast-check'
import { expect, test } from 'vitest'
import { directionOf, fromPolar } from '../../src/experiment/edits/polar'
import { cosine, exponential, logarithm, powerOfTwo, powerOfTwoAbove } from '../../src/physics/elementary'

const between = (min, max) => fc.double({ min, max, noNaN: true })
const evenly = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((k) => min + ((max - min) * k) / 1e9)
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 2000 })
const isNear = (actual, expected, size = Math.abs(expected)) => Math.abs(actual - expected) <= 1e-15 * size

test('each agrees with the engine’s own to the last few bits', () => {
  holds(evenly(-180, 180), (degrees) => isNear(cosine(degrees), Math.cos((degrees * Math.PI) / 180), 1))
  holds(fc.oneof(between(1e-300, 1e300), evenly(1e-9, 3)), (x) => isNear(logarithm(x), Math.log(x)))
  holds(evenly(-700, 700), (x) => isNear(exponential(x), Math.exp(x)))
  holds(evenly(-9, 9), evenly(-9, 9), (x, y) =>
    isNear(directionOf([x, y]), (Math.atan2(y, x) * 180) / Math.PI)
  )
})

test('round angles and powers of two are exact', () => {
  expect([0, 90, 180, -90, 720].map((degrees) => fromPolar(2, degrees))).toEqual([
    [2, 0],
    [0, 2],
    [-2, 0],
    [0, -2],
    [2, 0]
  ])
  expect([fromPolar(2, 60)[0], fromPolar(2, 150)[1]]).toEqual([1, 1])
  const corners = [
    [3, 3],
    [0, 1],
    [-1, 0],
    [-2, -2],
    [0, 0]
  ]
  expect(corners.map(directionOf)).toEqual([45, 90, 180, -135, 0])
  expect([-3, 0, 10].map(powerOfTwo)).toEqual([0.125, 1, 1024])
  expect([0.1, 0.25, 1000].map(powerOfTwoAbove)).toEqual([0.125, 0.25, 1024])
})
