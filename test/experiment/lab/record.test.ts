import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gas } from '../../../bench/scenes'
import { seededRandom } from '../../../src/experiment/generators/random'
import { recordRun } from '../../../src/experiment/lab/recordRun'
import { cornersOf, keptSeries } from '../../../src/experiment/lab/series'
import { describeLimits } from '../../../src/experiment/lab/tables'
import { finish } from '../../../src/experiment/recording/cursor'
import { Line } from '../../../src/experiment/recording/lines/line'
import { Recording } from '../../../src/experiment/recording/recording'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { changed, heightsAt, recordOf } from './kept'

const near = (value) => expect.closeTo(value, 11)

test('a record holds the collision and the corners of each line, and nothing else', () => {
  const record = recordOf(changed({ 'physics.restitution': 0.5 }), 0.7)
  const line = (quantity, ball) => record.series.find((one) => one.quantity === quantity && one.ball === ball)
  // They meet at 8/15 s along (0.8, 0.6), closing at 2.4 m/s, so the impulse is 0.75 × 1.5 × 2.4.
  expect(record.collisions).toMatchObject([
    {
      ...{ number: 1, time: near(8 / 15), ball: 'A', other: 'B', impulse: near(2.7), dissipated: near(1.62) },
      balls: [
        { name: 'A', mass: 1, before: [2, 0], after: [near(-0.16), near(-1.62)] },
        { name: 'B', mass: 3, before: [-1, 0], after: [near(-0.28), near(0.54)] }
      ]
    }
  ])
  expect(line('kinetic')).toEqual({
    quantity: 'kinetic',
    unit: 'J',
    thinned: false,
    times: [0, near(8 / 15), near(8 / 15), 0.7],
    values: [3.5, 3.5, near(1.88), near(1.88)]
  })
  expect(line('positionX', 'A').values).toEqual([1, near(1 + 16 / 15), near(1 + 16 / 15 - 0.16 / 6)])
  expect(describeLimits(record)).toBe('')
})

test('dropping the points of straight stretches moves no line', () => {
  const step = fc.record({
    gap: fc.constantFrom(0, 0.25, 1, 1 / 3),
    rise: fc.oneof(fc.constantFrom(0, 1, 1e-13, 1e-9), fc.double({ min: -9, max: 9, noNaN: true })),
    repeats: fc.integer({ min: 1, max: 6 })
  })
  const property = fc.property(fc.array(step), fc.constantFrom(1, 1e-21, 1e30), (steps, size) => {
    const [times, values] = [[0], [size]]
    for (const { gap, rise, repeats } of steps) {
      for (let i = 0; i < repeats; i++) {
        times.push(times.at(-1) + gap)
        values.push(values.at(-1) + rise * size)
      }
    }
    const kept = cornersOf({ times: Float64Array.from(times), values: Float64Array.from(values) })
    const slack = 2e-12 * Math.max(...values.map(Math.abs))
    times.forEach((time, i) => {
      const misses = heightsAt(kept, time).map((height) => Math.abs(height - values[i]))
      expect(Math.min(...misses)).toBeLessThanOrEqual(slack)
    })
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test('a line of any length is bounded, keeps its peaks and its largest jump, and says if it was thinned', () => {
  const property = fc.property(fc.integer(), fc.integer({ min: 2, max: 30_000 }), (seed, count) => {
    const random = seededRandom(seed)
    const line = new Line()
    let [time, value, lowest, highest] = [0, 0, 0, 0]
    let largest = { time, before: 0, after: 0 }
    line.add(0, 0)
    for (let i = 0; i < count; i++) {
      const after = value + (random() - 0.5) / (random() + 1e-3)
      line.jump((time += random() + 1e-3), value, after)
      if (Math.abs(after - value) > Math.abs(largest.after - largest.before))
        largest = { time, before: value, after }
      ;[value, lowest, highest] = [after, Math.min(lowest, after), Math.max(highest, after)]
    }
    const [kept] = keptSeries(starter, {
      totals: { kinetic: line.pointsUpTo(time, value) },
      balls: new Map(),
      links: new Map()
    })
    expect(kept.times.length).toBeLessThanOrEqual(4097)
    expect(kept.thinned).toBe(kept.times.length < 2 * count)
    expect([Math.min(...kept.values), Math.max(...kept.values)]).toEqual([lowest, highest])
    expect(heightsAt(kept, largest.time)).toEqual([largest.before, largest.after])
    expect([kept.times.at(-1), kept.values.at(-1)]).toEqual([time, value])
  })
  fc.assert(property, { seed: 2, numRuns: 40, examples: [[1, 500]] })
})

test('the first collision between balls is kept however many come before it', () => {
  // A crosses the 1.6 m between floor and ceiling 1,000 times a second, and drifts to B in over a second.
  const experiment = changed({ 'balls.A.velocity': [1, 1600], 'balls.B.velocity': [0, 0] })
  const record = recordOf(experiment, 1.6, [])
  expect(record.collisions.slice(0, -1).map(({ number }) => number)).toEqual(
    Array.from({ length: 1000 }, (_, i) => i + 1)
  )
  expect(record.collisions.at(-1)).toMatchObject({ other: 'B', time: expect.closeTo(1.5, 2) })
  expect(describeLimits(record)).toMatch(/It lists 1,001 of its 1,\d{3} collisions/)
})

test('a record from what was plotted is that from playing again', () => {
  const setup = changed({ 'physics.restitution': 0.9 }, gas(100))
  const recording = new Recording(createSimulation(toScene(setup)))
  finish(recording.seek(40))
  const seen = { series: recording.series(), collisionCount: recording.log.count }
  const [quick, slow] = [seen, undefined].map((seen) =>
    finish(recordRun({ setup, duration: 40, followed: [], seen }))
  )
  expect(quick.collisionCount).toBeGreaterThan(1000)
  expect([quick.collisionCount, quick.collisions]).toEqual([slow.collisionCount, slow.collisions])
  const ends = ({ series: [{ quantity, values }] }) => [quantity, values[0], values.at(-1)]
  expect(ends(quick)).toEqual(ends(slow))

  const behind = finish(
    recordRun({ setup, duration: 40, followed: [], seen: { ...seen, collisionCount: 0 } })
  )
  expect(behind.collisionCount).toBe(1000)
})
