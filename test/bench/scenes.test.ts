import { expect, test } from 'vitest'
import * as scenes from '../../bench/scenes'
import { findFault } from '../../src/experiment/check'
import { toScene } from '../../src/experiment/toScene'
import { findOverlaps } from '../../src/physics/overlaps'

test.each(Object.keys(scenes))('%s is a valid experiment that can start', (name) => {
  const experiment = scenes[name](2000)
  expect(findFault(experiment)).toBeUndefined()
  expect(findOverlaps(toScene(experiment))).toEqual([])
})

test('the gas has the stated area fraction and temperature, and no drift', () => {
  const { arena, balls } = scenes.gas(1000)
  const sum = (term) => balls.reduce((total, ball) => total + term(ball), 0)
  expect(sum(({ radius }) => Math.PI * radius ** 2) / (arena.width * arena.height)).toBeCloseTo(0.3, 12)
  expect(sum(({ mass, velocity: [x, y] }) => (mass * (x * x + y * y)) / 2)).toBeCloseTo(1000, 9)
  expect(sum(({ velocity }) => velocity[0])).toBeCloseTo(0, 9)
})
