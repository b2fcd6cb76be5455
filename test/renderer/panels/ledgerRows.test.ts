import { expect, it } from 'vitest'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { traitsOf } from '../../../src/experiment/traits'
import { createSimulation } from '../../../src/physics/createSimulation'
import { energyRows, momentumRows } from '../../../src/renderer/panels/plots/ledgerRows'
import { BALL, roughExperiment, TABLE } from '../../experiment/recording/roughScenes'

function rowsAt(experiment, time, rowsOf = energyRows) {
  const simulation = createSimulation(toScene(experiment))
  simulation.advance(time)
  const rows = rowsOf(simulation.totals(), traitsOf(experiment), 1e-11)
  return rows.map(({ label, values: [value] }) => [label, Number(value.toFixed(9)) + 0])
}

it('adds no row to a smooth scene', () => {
  expect(rowsAt(starter, 1).map(([label]) => label)).toEqual([
    'Kinetic',
    'Lost in collisions',
    'Accounted for'
  ])
})

it('splits the kinetic energy, and names what friction and the pockets took', () => {
  const experiment = roughExperiment({
    table: { ...TABLE, rollingFriction: 0 },
    balls: [{ ...BALL, velocity: [1.4, 0] }],
    pockets: [{ position: [3, 1], radius: 0.2 }]
  })
  expect(rowsAt(experiment, 1)).toEqual([
    ['Kinetic', 1.4],
    ['in travel', 1],
    ['in spin', 0.4],
    ['Lost in collisions', 0],
    ['Lost to friction', 0.56],
    ['Taken by pockets', 0],
    ['Accounted for', 1.96]
  ])
  expect(Object.fromEntries(rowsAt(experiment, 3))).toMatchObject({ Kinetic: 0, 'Taken by pockets': 1.4 })
  expect(rowsAt(experiment, 1, momentumRows)).toEqual([
    ['Balls', 2],
    ['Given to the table', 0.8],
    ['Accounted for', 2.8]
  ])
})
