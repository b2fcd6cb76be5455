import { expect, test } from 'vitest'
import { GasGauge, regionRequest } from '../../../src/experiment/gas/gauge'
import { recordRun } from '../../../src/experiment/lab/recordRun'
import { sealRun } from '../../../src/experiment/lab/sealed'
import { sheetOfRuns } from '../../../src/experiment/lab/sheet'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { finish } from '../../../src/experiment/recording/cursor'
import { GasLines } from '../../../src/experiment/recording/lines/gasLines'
import { Recording } from '../../../src/experiment/recording/recording'
import { planSweep } from '../../../src/experiment/sweep/plan'
import { takeReading } from '../../../src/experiment/sweep/takeReading'
import { withVariable } from '../../../src/experiment/sweep/variables'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { createSimulation } from '../../../src/physics/createSimulation'
import { open, upright, withGas } from './scenes'

const gas = withGas(open({}), 0, 4)
const squeezed = withGas(open({ walls: [upright(3, { motion: { velocity: [-0.1, 0], stop: 10 } })] }), 0, 3)
const halves = open({
  walls: [upright(2)],
  regions: [
    { name: 'Left', from: [0, 0], to: [2, 2] },
    { name: 'Right', from: [4, 2], to: [2, 0] }
  ]
})
const mixture = withGas(withGas(halves, 0, 2, { kind: 'a' }), 2, 4, {
  kind: 'b',
  count: 50,
  temperature: 0.04
})

const reading = (setup, vary, value, results, until = 40) =>
  takeReading(planSweep(setup, { vary, from: value, to: 2 * value, count: 2, results, until }), value)

// The gas is so dilute that P = NkT/A to within 2%.
test.each([
  ['gas.count', 250, [250, 8, 0.01]],
  ['gas.temperature', 0.04, [100, 8, 0.04]],
  ['gas.area', 2, [100, 2, 0.01]]
])(
  'a sweep of %s changes that alone, and the pressure follows within its errors',
  (vary, value, [N, A, kT]) => {
    const { results, errors } = reading(gas, vary, value, ['count', 'area', 'temperature', 'pressure'])
    expect(results.slice(0, 3)).toEqual([N, A, expect.closeTo(kT, 10)])
    expect(errors[3] / results[3]).toBeLessThan(0.04)
    expect(Math.abs(results[3] - (N * kT) / A)).toBeLessThan(3 * errors[3] + 0.02 * results[3])
  }
)

// A ball of radius r meets others 4√2 n r v̄ times a second, with v̄ = √(πkT/2m).
test('the collision rate grows with the swept radius', () => {
  for (const radius of [0.005, 0.015]) {
    const [rate] = reading(gas, 'gas.radius', radius, ['collisionRate'], 60).results
    expect(Math.abs(rate / (4 * Math.SQRT2 * 12.5 * radius * Math.sqrt(Math.PI / 2)) - 1)).toBeLessThan(0.1)
  }
})

test('each kind of a mixture keeps its side and its temperature, and can be varied alone', () => {
  const results = ['regions.Left.count.a', 'count.b', 'regions.2.count.b', 'regions.Right.temperature']
  expect(reading(mixture, 'gas.count', 301, results, 1).results).toEqual([
    201,
    0,
    100,
    expect.closeTo(0.04, 10)
  ])
  expect(reading(mixture, 'gas.b.count', 70, results, 1).results).toEqual([
    100,
    0,
    70,
    expect.closeTo(0.04, 10)
  ])
})

test('what cannot be swept says why', () => {
  expect(() => withVariable(gas, 'gas.radius', 0.5)).toThrow(/100 balls do not fit/)
  expect(() => withVariable(gas, 'gas.count', 0)).toThrow(/above 0/)
  expect(() => withVariable(gas, 'gas.volume', 1)).toThrow(/one of gas.area, gas.count/)
  expect(() => withVariable(open({}), 'gas.count', 1)).toThrow(/at least 33 balls/)
  expect(() => reading({ ...gas, averages: { settle: 50 } }, 'gas.count', 50, ['pressure'])).toThrow(
    /settle until 50 s/
  )
  const crushed = {
    ...squeezed,
    balls: [{ ...squeezed.balls[0], position: [1, 1], velocity: [0, 0] }],
    regions: halves.regions
  }
  expect(
    reading({ ...crushed, physics: { ...gas.physics, wallRestitution: 0 } }, 'walls.1.motion.stop', 35, [
      'pressure'
    ]).gap
  ).toMatch(/crush/)
})

test('averages leave out the settling time, follow the piston, and do not depend on where the run was paused', () => {
  const settled = { ...squeezed, averages: { settle: 10 } }
  const [whole, paused] = [new GasGauge(settled), new GasGauge(settled)]
  finish(whole.advance(14))
  finish(paused.advance(9.99))
  expect(paused.read()).toEqual([])
  for (const time of [11.234, 14]) finish(paused.advance(time))
  expect(paused.read()).toEqual(whole.read())
  expect(whole.read()).toContainEqual({ quantity: 'area', region: 1, value: 4, error: 0 })
})

test('a gas’s sheet opens on its averages, beside what its wall did, and is the same once reopened', () => {
  const runs = [5, 10].map((stop) => {
    const setup = { ...withVariable(squeezed, 'walls.1.motion.stop', stop), averages: { settle: 10 } }
    const record = sealRun(finish(recordRun({ setup, duration: 13, followed: [] })))
    return { name: `Run ${stop}`, plotted: false, record }
  })
  const lab = { ...squeezed, runs }
  const { columns } = sheetOfRuns(lab)
  expect(columns.map(({ id }) => id)).toEqual([
    'walls.1.motion.stop',
    'pressure',
    'temperature',
    'area',
    'count',
    'collisionRate'
  ])
  expect(columns[3].values).toEqual([5, 4])
  for (const error of columns[1].errors) expect(error).toBeGreaterThan(0)
  expect(sheetOfRuns(readExperiment(writeExperiment(lab))).columns).toEqual(columns)
})

test('a region’s lines follow its piston, though they are asked for in mid-run', () => {
  const recording = new Recording(createSimulation(toScene(squeezed)))
  finish(recording.seek(4))
  finish(recording.follow({ reference: 'lab', balls: [], quantities: [], regions: regionRequest(squeezed) }))
  finish(recording.seek(12))
  const [{ area, count, pressure, pressureByArea }] = recording.series().regions
  expect([...area.values]).toEqual(
    [...area.times].map((time) => expect.closeTo(6 - 0.2 * Math.min(time, 10), 9))
  )
  expect(new Set(count.values)).toEqual(new Set([100]))
  expect(pressure.times.at(-1)).toBeGreaterThan(10)
  expect(pressureByArea.times).toEqual(pressureByArea.times.toSorted())
  // Slowly squeezed, it keeps P A², which starts at NkT A.
  const kept = pressureByArea.values.map((value, i) => value * pressureByArea.times[i] ** 2)
  expect(Math.abs(kept.reduce((sum, value) => sum + value) / kept.length / 6 - 1)).toBeLessThan(0.12)
})

// Enskog: D = 1.027 √(kT/πm) / 2ndg, where g = 1.18 at this area fraction.
test('a box that is too narrow to spread across still gives the diffusion constant along it', () => {
  const crowded = withGas(open({}), 0, 4, { count: 400, radius: 0.025 })
  const recording = new Recording(createSimulation(toScene(crowded)))
  const lines = new GasLines(recording.scene, [Int32Array.from(crowded.balls.keys())])
  finish(recording.observe('statistics', lines))
  finish(recording.seek(25))
  const enskog = (1.027 * Math.sqrt(1 / Math.PI)) / (2 * 50 * 0.05 * 1.18)
  expect(Math.abs(lines.read().averages[0].diffusion.value / enskog - 1)).toBeLessThan(0.25)
})
