import { expect, test } from 'vitest'
import { setVelocity } from '../../../src/experiment/edits/balls'
import { updateObject } from '../../../src/experiment/edits/objects'
import { miscues, setTip, tipOf } from '../../../src/experiment/pool/cue'
import { poolTable } from '../../../src/experiment/pool/table'

const RADIUS = 0.028575
const near = (value) => expect.closeTo(value, 9)
const table = setVelocity(poolTable(), 0, [0, 2])

test('a tip b off centre gives rω = 2.5 b v', () => {
  // Going up the page, top spin is about −x, and a tip on the right turns it anticlockwise.
  const { spin, roll } = setTip(table, 0, [0.2, 0.4]).balls[0]
  expect([spin * RADIUS, roll[0] * RADIUS, roll[1]]).toEqual([near(1), near(-2), 0])
  expect(setTip(setTip(table, 0, [0.2, 0.4]), 0, [0, 0])).toStrictEqual(table)
})

test('a tip over half the radius off centre miscues', () => {
  expect([miscues([0.3, -0.4]), miscues([0.31, -0.4])]).toEqual([false, true])
})

test('another aim or speed keeps the tip’s place', () => {
  const { balls, physics } = setVelocity(setTip(table, 0, [0.3, -0.4]), 0, [-3, 4])
  expect(tipOf(balls[0], physics)).toEqual([0.3, -0.4])
  expect(balls[0].roll.map((rate) => rate * RADIUS)).toEqual([near(4), near(3)])
})

test.each([{ spin: 500 }, { roll: [0, 10] }])('%o, which no level cue gives, is kept as typed', (turning) => {
  const aimed = setVelocity(updateObject(table, 'balls', 0, turning), 0, [1, 1])
  expect(aimed.balls[0]).toMatchObject(turning)
})
