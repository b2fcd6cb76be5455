import { expect, test } from 'vitest'
import { setVelocity } from '../../../src/experiment/edits/balls'
import { distance } from '../../../src/experiment/edits/geometry'
import { fromPolar } from '../../../src/experiment/edits/polar'
import { seededRandom } from '../../../src/experiment/generators/random'
import { poolTable } from '../../../src/experiment/pool/table'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { findOverlaps } from '../../../src/physics/overlaps'

const placesOf = (racking) => poolTable(racking).balls.map(({ position }) => position)

function atRest(experiment) {
  const simulation = createSimulation(toScene(experiment))
  expect(simulation.advance(100, { budget: 1e8 })).toBe(true)
  expect(simulation.totals().kinetic).toBe(0)
  return simulation
}

test('the cushions and jaws leave no way out but through a pocket', () => {
  const { walls, pockets } = poolTable()
  const ends = walls.flatMap(({ from, to }) => [from, to])
  const loose = ends.filter((end) => ends.filter((other) => distance(end, other) === 0).length === 1)
  expect(loose).toHaveLength(12)
  for (const { position, radius } of pockets)
    expect(loose.filter((end) => distance(end, position) < radius)).toHaveLength(2)
})

test('a rack follows its seed, and never overlaps', () => {
  expect(placesOf({ seed: 2 })).toEqual(placesOf({ seed: 2 }))
  expect(placesOf({ seed: 2 })).not.toEqual(placesOf({ seed: 3 }))
  for (const looseness of [0, 1e-6, 0.003])
    for (let seed = 0; seed < 10; seed++)
      expect(findOverlaps(toScene(poolTable({ seed, looseness })))).toEqual([])
})

test('a ball that is rolled at any pocket drops', () => {
  const table = poolTable()
  for (const { position } of table.pockets) {
    const velocity = [Math.sign(position[0] - 0.99), Math.sign(position[1])]
    const start = [position[0] - 0.3 * velocity[0], position[1] - 0.3 * velocity[1]]
    const balls = [{ ...table.balls[0], position: start, velocity }]
    expect(atRest({ ...table, balls }).pocketed()).toHaveLength(1)
  }
})

test.each([0, 0.0002, 0.003])('breaks of a rack with gaps of %f m come to rest on the cloth', (looseness) => {
  const random = seededRandom(7)
  for (let seed = 0; seed < 3; seed++) {
    const shot = fromPolar(4 + 6 * random(), 3 * (random() - 0.5))
    const simulation = atRest(setVelocity(poolTable({ seed, looseness }), 0, shot))
    const state = simulation.readBalls()
    const dropped = simulation.pocketed().map(({ ball }) => ball)
    for (let ball = 0; ball < 16; ball++) {
      if (dropped.includes(ball)) continue
      expect(Math.abs(state[4 * ball] - 0.99)).toBeLessThan(1.01)
      expect(Math.abs(state[4 * ball + 1])).toBeLessThan(0.515)
    }
  }
})
