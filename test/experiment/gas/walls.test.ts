import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reverseFromHere, startFromHere } from '../../../src/experiment/edits/present'
import { admitted } from '../../../src/experiment/edits/refusal'
import { setPhysics } from '../../../src/experiment/edits/settings'
import { rescale, setUnits } from '../../../src/experiment/edits/units'
import { setBehaviour } from '../../../src/experiment/edits/wallBehaviour'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { finish } from '../../../src/experiment/recording/cursor'
import { Recording } from '../../../src/experiment/recording/recording'
import { behaviourOf, BEHAVIOURS } from '../../../src/experiment/setup/wall'
import { collisionHeader, collisionRows } from '../../../src/experiment/tables/collisions'
import { sampleHeader, sampleRow } from '../../../src/experiment/tables/samples'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { createSimulation } from '../../../src/physics/createSimulation'
import { workOut } from '../../../src/renderer/panels/explain/solve'
import { open, runTo, upright, withGas } from './scenes'

const STEADY = { motion: { velocity: [-0.2, 0], start: 0.5, stop: 4 } }
const SHAKING = { motion: { amplitude: [0.1, 0], frequency: 0.7 } }
const PISTON = { mass: 20, force: 0.3 }
const ball = { position: [1, 1], velocity: [1.5, 0.3], radius: 0.1, mass: 1 }
const withWall = (wall, more = {}) => open({ balls: [ball], walls: [upright(3, wall)], ...more })
const bounded = (boundary) => ({ arena: { width: 4, height: 2, boundary } })

test.each([
  [{ ...STEADY, ...PISTON }, {}, /^Wall 1: mass cannot be honoured: a wall is either driven or free/],
  [{ ...PISTON, temperature: 1 }, {}, /^Wall 1: temperature cannot be honoured.*"mass"/],
  [{ force: 1 }, {}, /^Wall 1: force cannot be honoured.*"mass"/],
  [{ motion: { amplitude: [1, 0] } }, {}, /^Wall 1: motion is neither steady nor shaking/],
  [{ motion: { velocity: [1, 0], frequency: 1 } }, {}, /neither steady nor shaking/],
  [{ motion: { velocity: [1, 0], start: 2, stop: 1 } }, {}, /^Wall 1: motion.stop is 1/],
  [{ motion: { speed: 1 } }, {}, /^Wall 1: motion has the unknown key "speed"/],
  [{ temperature: 0 }, {}, /^Wall 1: temperature is 0. It must be a positive number, in J/],
  [{ ...PISTON, to: [3, 5] }, {}, /^Wall 1: to is \[3, 5\]. A free piston must lie within/],
  [PISTON, bounded('open'), /a free piston needs sides/],
  [STEADY, bounded('periodic'), /a moving wall cannot wrap around/],
  [{}, { arena: { ...bounded('open').arena, temperature: 1 } }, /^arena.temperature cannot be honoured/],
  [{ temperature: 1 }, { physics: { stick: true } }, /not groups/],
  [{ temperature: 1 }, { physics: { stiffness: 100 } }, /is rigid/],
  [{ until: 1 }, { physics: { solver: 'stepped' } }, /^Wall 1: until cannot be honoured: frame by frame/],
  [{}, { regions: [{ from: [0, 0], to: [0, 1] }] }, /^Region 1 has no area/]
])('a wall with %j, among %j, is refused', (wall, more, message) => {
  expect(() => withWall(wall, more)).toThrow(message)
})

test('whatever a wall is last made to do holds, runs and is saved', () => {
  const choice = fc.constantFrom(...Object.keys(BEHAVIOURS), 'stepped')
  const scenes = ['walls', 'open', 'periodic'].map((boundary) => withWall({}, bounded(boundary)))
  const property = fc.property(
    fc.constantFrom(...scenes),
    fc.array(choice, { maxLength: 5 }),
    (now, choices) => {
      for (const chosen of choices) {
        const experiment =
          chosen === 'stepped' ? setPhysics(now, { solver: chosen }) : setBehaviour(now, [0], chosen)
        now = admitted({ experiment, adjustments: [] }, now).experiment
        expect(behaviourOf(now.walls[0])).toBe(chosen === 'stepped' ? 'fixed' : chosen)
        expect(readExperiment(writeExperiment(now))).toEqual(now)
        expect(runTo(now, 3).time).toBe(3)
      }
    }
  )
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('a new piston’s load balances the gas: NkT over its length', () => {
  const gas = withGas(open({ walls: [{ from: [2, 2], to: [2, 0] }] }), 0, 2)
  const [{ force, from }] = setBehaviour(gas, [0], 'piston').walls
  expect(from).toEqual([2, 0])
  expect(Math.abs(force / 0.5 - 1)).toBeLessThan(0.15)
})

test.each([STEADY, SHAKING, PISTON, { temperature: 1 }, { until: 1 }])(
  'shrunk to the scale of molecules, a scene moves the same with a wall of %j',
  (wall) => {
    const experiment = withWall(wall)
    const small = rescale(setUnits(experiment, 'molecular').experiment)
    const [x, y] = runTo(small, 5e-12).readBalls()
    const [X, Y] = runTo(experiment, 5).readBalls()
    expect([x / 1e-9, y / 1e-9]).toEqual([expect.closeTo(X, 6), expect.closeTo(Y, 6)])
  }
)

function presentAt(experiment, time) {
  const recording = new Recording(createSimulation(toScene(experiment)))
  finish(recording.seek(time))
  return recording.present()
}

const expectBalls = (simulation, state) =>
  expect([...simulation.readBalls()]).toEqual([...state].map((value) => expect.closeTo(value, 7)))

const MOVING = [STEADY, SHAKING, PISTON]

test.each([...MOVING, { until: 1 }, { until: 6 }])('Start from here carries on with a wall of %j', (wall) => {
  const experiment = withWall(wall)
  for (const time of [0.25, 2.1, 5]) {
    const later = startFromHere(experiment, presentAt(experiment, time)).experiment
    expectBalls(runTo(readExperiment(writeExperiment(later)), 9 - time), runTo(experiment, 9).readBalls())
  }
})

test.each(MOVING)('Reverse leads back to the start with a wall of %j', (wall) => {
  const experiment = withWall(wall)
  for (const time of [2.1, 4.3]) {
    const { experiment: back, adjustments } = reverseFromHere(experiment, presentAt(experiment, time))
    expect(adjustments).toContain(`It gets back to the start at ${time} s.`)
    expectBalls(runTo(back, time), [1, 1, -1.5, -0.3])
  }
})

test.each([
  [{ temperature: 1 }, 'at random'],
  [{ until: 2 }, 'does not come back'],
  [{ mass: 0.1 }, 'a side stops it']
])('Reverse says why it cannot lead back with a wall of %j', (wall, reason) => {
  const experiment = withWall(wall)
  expect(reverseFromHere(experiment, presentAt(experiment, 3)).adjustments.join()).toContain(reason)
})

// The ball meets a wall at 0.5 m/s with 1.5, and leaves with 2.5.
test('the samples end with the walls’ work and places, and the plot has that work as a step', () => {
  const experiment = withWall({ motion: { velocity: [-0.5, 0], stop: 2 } })
  const row = sampleRow(experiment, runTo(experiment, 1))
  expect(
    sampleHeader(experiment)
      .map((head, i) => [head, row[i]])
      .slice(-5)
  ).toEqual([
    ['work by walls (J)', expect.closeTo(2, 12)],
    ['wall 1 dx (m)', -0.5],
    ['wall 1 dy (m)', 0],
    ['wall 1 vx (m/s)', -0.5],
    ['wall 1 vy (m/s)', 0]
  ])
  const recording = new Recording(createSimulation(toScene(experiment)))
  let cells
  finish(recording.seek(1, (hit) => ([cells] = collisionRows(experiment, hit))))
  expect(Object.fromEntries(collisionHeader(experiment).map((head, i) => [head, cells[i]]))).toMatchObject({
    'other vx before (m/s)': -0.5,
    'work by walls (J)': expect.closeTo(2, 12)
  })
  const { times, values } = recording.series().totals.work
  expect(
    [...values].filter((_, i) => Math.abs(times[i] - 0.95) < 1e-9).map((value) => +value.toFixed(9))
  ).toEqual([0, 2])
})

test.each([...MOVING, { temperature: 1 }])('Explain arrives at the work or heat of a wall of %j', (wall) => {
  const experiment = withWall({ ...wall, restitution: 0.6 })
  const scene = toScene(experiment)
  let collision
  createSimulation(scene).advance(3, {
    onCollision: (hit) => (collision = hit).contacts[0].other.kind === 'wall'
  })
  const { steps } = workOut(
    { experiment, scene, collision, frame: { before: [0, 0], after: [0, 0] } },
    'projection'
  )
  const stated = steps.flatMap(({ lines }) => lines).flatMap(({ states }) => states)
  const valueOf = (...symbols) => stated.find(({ symbol }) => symbols.includes(symbol))?.value[0]
  expect(valueOf('W', 'Q')).toBeCloseTo(collision.work ?? collision.heat, 9)
  expect(valueOf('\\text{lost}') ?? 0).toBeCloseTo(collision.dissipated, 9)
})
