import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gas } from '../../bench/scenes'
import { readExperiment } from '../../src/experiment/readExperiment'
import { identified } from '../../src/experiment/setup/ids'
import { starter } from '../../src/experiment/starter'
import { writeExperiment } from '../../src/experiment/writeExperiment'

const number = (min, max) => fc.double({ min, max, noNaN: true })
const zero = fc.constantFrom(0, -0)
const point = fc.tuple(fc.oneof(zero, number(-1e6, 1e6)), number(-1e6, 1e6))
const rate = fc.tuple(zero, fc.oneof(zero, number(1e-29, 1e30)))
const size = number(1e-6, 1e20)
const restitution = number(0, 1)
const label = fc.string({ unit: 'grapheme', minLength: 1 })
const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true })

const experiments = record(
  {
    title: label,
    notes: fc.string({ unit: 'binary' }),
    arena: record({ width: size, height: size, origin: point, boundary: fc.constantFrom('walls', 'open') }),
    stepped: record({
      timeStep: size,
      response: fc.constantFrom('impulse', 'reflect'),
      positionCorrection: fc.boolean(),
      approachTest: fc.boolean()
    }),
    view: record({ hideResults: fc.boolean(), simple: fc.boolean() }),
    physics: record({
      solver: fc.constant('exact'),
      restitution,
      wallRestitution: restitution,
      gravity: rate,
      density: size,
      stick: fc.boolean(),
      track: fc.constant(false)
    }).filter(({ density }) => density < 1e19),
    balls: fc.uniqueArray(
      record(
        { name: label, position: point, velocity: rate, radius: size },
        { mass: size, restitution, color: fc.constant('#0072B2'), kind: label }
      ),
      { selector: ({ name }) => name, minLength: 2 }
    ),
    walls: fc.array(record({ from: point, to: fc.constant([2e6, 0]) }, { name: label, restitution })),
    pegs: fc.array(record({ position: point, radius: size }, { name: label, restitution }))
  },
  { $schema: label, stop: fc.oneof(record({ time: size }), record({ collisions: fc.integer({ min: 1 }) })) }
).map((experiment) => {
  const names = experiment.balls.slice(0, 2).map(({ name }) => name)
  return identified({
    ...experiment,
    pockets: [],
    sheet: {},
    runs: [],
    sweeps: [],
    joined: [names],
    bursts: [{ time: 1 / 3, balls: names, energy: 0.1 + 0.2 }]
  })
})

test('every key survives a save and a reopen bit for bit, the sign of zero included', () => {
  const property = fc.property(experiments, (experiment) => {
    expect(readExperiment(writeExperiment(experiment))).toStrictEqual(experiment)
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})

test('changing one ball changes one line, in whatever order its keys were set', () => {
  const [a, { name, ...rest }] = starter.balls
  const before = writeExperiment(starter).split('\n')
  const after = writeExperiment({ ...starter, balls: [a, { ...rest, name, mass: 4 }] }).split('\n')
  expect(after.filter((line, index) => line !== before[index])).toEqual([
    '    { "name": "B", "position": [3, 1.2], "velocity": [-1, 0], "radius": 0.3, "mass": 4 }'
  ])
})

test('200,000 balls save and reopen', () => {
  const large = gas(200_000)
  const { balls } = readExperiment(writeExperiment(large))
  expect(balls).toHaveLength(200_000)
  expect(balls.at(-1)).toEqual(large.balls.at(-1))
})
