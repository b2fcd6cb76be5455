import fc from 'fast-check'
import { expect, test } from 'vitest'
import { experimentFrom } from '../../../src/experiment/readExperiment'
import { finish } from '../../../src/experiment/recording/cursor'
import { Recording } from '../../../src/experiment/recording/recording'
import { planSweep } from '../../../src/experiment/sweep/plan'
import { takeReading } from '../../../src/experiment/sweep/takeReading'
import { collisionHeader, collisionRows } from '../../../src/experiment/tables/collisions'
import { sampleHeader, sampleRow } from '../../../src/experiment/tables/samples'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'

const experimentOf = (keys) =>
  experimentFrom({ format: 'carom', version: 2, arena: { width: 10, height: 10, boundary: 'open' }, ...keys })
const ball = (name, position, more) => ({ name, position, radius: 0.5, mass: 1, ...more })

const pair = (physics, offset = 0) =>
  experimentOf({
    physics,
    balls: [ball('A', [2, 5], { velocity: [2, 0] }), ball('B', [5, 5 + offset], { mass: 3 })]
  })

/** Let go from 60°, on a string of 1 m. */
const PENDULUM = experimentOf({
  physics: { gravity: [0, -10] },
  balls: [ball('A', [5 + Math.sqrt(0.75), 4.5], { radius: 0.1, mass: 2 })],
  links: [{ kind: 'string', from: [5, 5], to: 'A' }]
})

function recorded(experiment, until, more = {}) {
  const recording = new Recording(createSimulation(toScene(experiment)))
  const balls = [...experiment.balls.keys()]
  finish(
    recording.follow({
      reference: 'lab',
      balls,
      quantities: ['forceX', 'forceY'],
      angularMomentum: false,
      ...more
    })
  )
  finish(recording.seek(until))
  return recording
}

const area = ({ times, values }) =>
  values.reduce(
    (sum, value, i) => (i ? sum + ((value + values[i - 1]) * (times[i] - times[i - 1])) / 2 : 0),
    0
  )

test('the area under a plotted force is Δp to 0.1%, in the whole run and close up', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true })
  fc.assert(
    fc.property(
      between(2.5, 9),
      fc.constantFrom(1, 0.7, 0.3, 0.05),
      between(0, 0.8),
      (power, restitution, offset) => {
        const recording = recorded(pair({ stiffness: 10 ** power, restitution }, offset), 3)
        const [, , , , , , vx, vy] = recording.readBalls()
        const change = [3 * vx, 3 * vy]
        const size = Math.hypot(...change)
        expect(size).toBeGreaterThan(0.5)
        const expectAreas = ({ balls }) =>
          ['forceX', 'forceY'].forEach((line, axis) => {
            expect(Math.abs(area(balls.get(1)[line]) - change[axis])).toBeLessThan(1e-3 * size)
            expect(Math.abs(area(balls.get(0)[line]) + change[axis])).toBeLessThan(1e-3 * size)
          })
        expectAreas(recording.series())
        finish(recording.seekCollision(1))
        expectAreas(recording.series())
        expect(Math.abs(area(recording.focus.force) / size - 1)).toBeLessThan(1e-3)
      }
    ),
    { seed: 15, numRuns: 12 }
  )
})

test('energy passes through the elastic store, and a soft collision stays in focus while the playhead is near', () => {
  // μ = 0.75 kg, so ω = 20 rad/s, and they touch at 1 s.
  const recording = recorded(pair({ stiffness: 300 }), 0)
  finish(recording.seekNextCollision(10))
  expect(recording.time).toBeCloseTo(1 + Math.PI / 40, 7)
  const { elastic, kinetic } = recording.series().totals
  expect([Math.max(...elastic.values), Math.min(...kinetic.values), kinetic.values.at(-1)]).toEqual(
    [1.5, 0.5, 2].map((value) => expect.closeTo(value, 7))
  )
  finish(recording.seekUntilCollision(1.2))
  expect([recording.time, recording.collision, recording.focus.collision.number]).toEqual([1.2, undefined, 1])
  finish(recording.seek(2))
  expect(recording.focus).toBeUndefined()
})

test('a rigid impact is a spike of its impulse, and no force', () => {
  const { forceX, impulseX } = recorded(pair({}), 3).series().balls.get(1)
  expect(forceX.values.every((force) => force === 0)).toBe(true)
  const spikes = [...impulseX.values].flatMap((impulse, i) => (impulse ? [impulseX.times[i], impulse] : []))
  expect(spikes).toEqual([1, 3])
})

test('a pendulum’s tension runs from mg cos θ to mg (3 − 2 cos θ), in its plot and its table', () => {
  const { tension, length } = recorded(PENDULUM, 3, { links: [0] })
    .series()
    .links.get(0)
  const pulls = tension.values
  expect([Math.min(...pulls), Math.max(...pulls)]).toEqual([expect.closeTo(10, 5), expect.closeTo(40, 1)])
  expect(Math.max(...length.values.map((value) => Math.abs(value - 1)))).toBeLessThan(1e-8)
  const run = createSimulation(toScene(PENDULUM))
  run.advance(0)
  expect(sampleHeader(PENDULUM).slice(-2)).toEqual(['string 1 length (m)', 'string 1 tension (N)'])
  expect(sampleRow(PENDULUM, run).slice(-2)).toEqual([expect.closeTo(1, 9), expect.closeTo(10, 7)])
})

test('a string that snaps taut has a row in the table of collisions', () => {
  const experiment = experimentOf({
    balls: [ball('A', [5, 4.4], { velocity: [1, 0], radius: 0.1 })],
    links: [{ kind: 'string', from: [5, 5], to: 'A', length: 1, name: 'Cord' }]
  })
  const rows = []
  createSimulation(toScene(experiment)).advance(1, {
    onCollision: (record) => void rows.push(...collisionRows(experiment, record))
  })
  expect(rows).toHaveLength(1)
  expect(Object.fromEntries(collisionHeader(experiment).map((head, i) => [head, rows[0][i]]))).toMatchObject({
    kind: 'jerk',
    other: 'Cord',
    'normal x': expect.closeTo(0.8, 9),
    'impulse (kg m/s)': expect.closeTo(0.8, 9),
    'lost (J)': expect.closeTo(0.32, 9)
  })
})

function sweep(experiment, vary, values, results) {
  const plan = planSweep(experiment, { vary, from: values[0], to: values[1], count: 2, results, until: 6 })
  return values.map((value) => takeReading(plan, value).results)
}
const near = (...values) => values.map((value) => expect.closeTo(value, 5))

test('sweeps give the peak force and the contact time of a spring', () => {
  expect(
    sweep(
      pair({ stiffness: 300 }),
      'physics.stiffness',
      [300, 30_000],
      ['peakForce', 'contactTime', 'meanForce']
    )
  ).toEqual([near(30, Math.PI / 20, 60 / Math.PI), near(300, Math.PI / 200, 600 / Math.PI)])
})

test('sweeps give the height, angle and period of a swing, by its angle and by its length', () => {
  /** By the arithmetic-geometric mean. */
  function period(length, degrees) {
    let [a, b] = [1, Math.cos((degrees * Math.PI) / 360)]
    for (let i = 0; i < 8; i++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)]
    return (2 * Math.PI * Math.sqrt(length / 10)) / a
  }
  const results = ['greatestHeight', 'greatestAngle', 'period'].map((key) => `end.balls.A.${key}`)
  expect(sweep(PENDULUM, 'balls.A.angle', [-60, 90], results)).toEqual([
    near(0.5, 60, period(1, 60)),
    near(1, 90, period(1, 90))
  ])
  expect(sweep(PENDULUM, 'links.1.length', [0.2, 3], results)).toEqual([
    near(0.1, 60, period(0.2, 60)),
    near(1.5, 60, period(3, 60))
  ])
  const hanging = {
    ...PENDULUM,
    balls: [{ ...PENDULUM.balls[0], position: [5, 4] }],
    links: [{ ...PENDULUM.links[0], kind: 'rod' }]
  }
  expect(sweep(hanging, 'balls.A.velocity.x', [Math.sqrt(10), 7], results.slice(0, 2))).toEqual([
    near(0.5, 60),
    near(2, 180)
  ])
})
