import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { coolingGas, galtonBoard, gas, gasWithGiant, lattice, periodicGas, pile } from '../../bench/scenes'
import { toScene } from '../../src/experiment/toScene'
import { createSimulation } from '../../src/physics/createSimulation'
import { gridExperiment } from './gridExperiment'
import { randomExperiment } from './randomExperiment'
import { seeds } from './sketch'

const stepped = (experiment) => ({ ...experiment, physics: { ...experiment.physics, solver: 'stepped' } })

const RUNS = {
  gas: [[gas(400)], 10],
  'periodic gas': [[periodicGas(400)], 10],
  'gas with a giant': [[gasWithGiant(1500)], 3],
  lattice: [[lattice(64)], 5],
  'cooling gas': [[coolingGas(300)], 30],
  pile: [[pile(60)], 2],
  'Galton board': [[galtonBoard(80)], 1.5],
  'frame by frame': [[stepped(gas(100)), stepped(pile(30))], 2],
  'a few balls': [seeds(30).map((seed) => randomExperiment(seed, { count: 3 })), 3],
  'a few on a grid': [seeds(20).map(gridExperiment), 1]
}

function hashOf(experiments, until) {
  const hash = createHash('sha256')
  for (const experiment of experiments) {
    const simulation = createSimulation(toScene(experiment))
    simulation.advance(until)
    hash.update(simulation.readBalls()).update(JSON.stringify(simulation.collisions))
  }
  return hash.digest('hex').slice(0, 16)
}

// These say nothing of what is right. They show that a change which should alter no result alters none.
// After one that should, take the new ones with `npx vitest run test/physics/sameBits.test.ts --update`.
test('a spread of runs gives the bits that it gave', () => {
  const hashes = Object.entries(RUNS).map(([name, [experiments, until]]) => [
    name,
    hashOf(experiments, until)
  ])
  expect(Object.fromEntries(hashes)).toMatchInlineSnapshot(`
    {
      "Galton board": "c478a049a1ce458b",
      "a few balls": "2c0ee54f96655339",
      "a few on a grid": "687d5ea6d63b6edd",
      "cooling gas": "4a893bbe6a810efe",
      "frame by frame": "07c29638e49a652a",
      "gas": "88860b7367b60024",
      "gas with a giant": "07dc066d0d55b4ab",
      "lattice": "30831f8a04694f2d",
      "periodic gas": "1c7ca4c5e3cc58ef",
      "pile": "1f34a198f0947325",
    }
  `)
})
