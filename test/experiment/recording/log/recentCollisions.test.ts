import { expect, test } from 'vitest'
import { gas, pile } from '../../../../bench/scenes'
import { RecentCollisions } from '../../../../src/experiment/recording/log/recentCollisions'
import { toScene } from '../../../../src/experiment/toScene'
import { takeCheckpoint } from '../../../../src/physics/checkpoint'
import { createSimulation } from '../../../../src/physics/createSimulation'
import { collisionsOf } from '../scenes'

const stepped = (experiment) => ({ ...experiment, physics: { ...experiment.physics, solver: 'stepped' } })

test.each([
  ['a gas', gas(50), 10],
  ['a heap', pile(60), 0.5],
  ['the stepped solver', stepped(gas(50)), 10]
])('the latest collisions of %s outlast a rewind and a replay', (_, experiment, until) => {
  const scene = toScene(experiment)
  const simulation = createSimulation(scene)
  const start = takeCheckpoint(simulation)
  const recent = new RecentCollisions()
  simulation.advance(until, { onFlatCollision: (collision) => recent.add(collision) })
  start.restore()
  simulation.advance(until / 2, { onFlatCollision() {} })

  const all = collisionsOf(scene, until)
  expect(all.length).toBeGreaterThan(128)
  expect(recent.list()).toEqual(all.slice(-64))
})
