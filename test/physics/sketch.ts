import { nthName } from '../../src/experiment/names'
import { readExperiment } from '../../src/experiment/readExperiment'
import { toScene } from '../../src/experiment/toScene'
import { createSimulation } from '../../src/physics/createSimulation'

/** A ball of 1 kg and radius 0.5 m, unless `rest` says otherwise. */
export const ball = (x, y, vx = 0, vy = 0, rest = {}) => ({
  position: [x, y],
  velocity: [vx, vy],
  radius: 0.5,
  mass: 1,
  ...rest
})

/** A scene from the keys of a file, in a walled arena of 10 m unless they say otherwise. */
export function sketch({ arena = {}, ...keys }) {
  const file = { format: 'carom', version: 1, arena: { width: 10, height: 10, ...arena }, ...keys }
  return toScene(readExperiment(JSON.stringify(file)))
}

/** The same, with its balls named A, B and so on, for links to refer to. */
export const lettered = ({ balls, ...keys }) =>
  sketch({ version: 2, ...keys, balls: balls.map((each, k) => ({ name: nthName(k), ...each })) })

/** Runs a scene, and returns each ball's [x, y, vx, vy], the ledger and the records. */
export function run(scene, until, budget = 1e7) {
  const simulation = createSimulation(scene)
  const records = []
  if (!simulation.advance(until, { budget, onCollision: (record) => void records.push(record) })) {
    throw new Error(`Out of budget at ${simulation.time} s`)
  }
  const state = simulation.readBalls()
  const balls = Array.from({ length: scene.balls.count }, (_, i) => [...state.subarray(4 * i, 4 * i + 4)])
  return { simulation, balls, totals: simulation.totals(), records }
}

/** The largest difference between two nested lists of numbers. NaN if either has one, or is short. */
export function difference(actual, expected) {
  const [a, b] = [[...actual].flat(2), [...expected].flat(2)]
  return a.length === b.length ? a.reduce((most, value, k) => Math.max(most, Math.abs(value - b[k])), 0) : NaN
}

export const seeds = (count, first = 1) => Array.from({ length: count }, (_, k) => first + k)
