import { expect, test } from 'vitest'
import { calculated } from '../../../src/experiment/analysis/calculate'
import { GasGauge } from '../../../src/experiment/gas/gauge'
import { finish } from '../../../src/experiment/recording/cursor'
import { planSweep, runSweep } from '../../../src/experiment/sweep/plan'
import { takeReading } from '../../../src/experiment/sweep/takeReading'
import { open, upright, withGas } from './scenes'

const [count, temperature, radius, force] = [35, 0.005, 0.002, 0.0875]

const loaded = (mass, seed) =>
  withGas(
    open({
      arena: { width: 8, height: 2, temperature },
      physics: { seed },
      walls: [upright(2, { mass, force })]
    }),
    0,
    2,
    { count, temperature, radius, seed }
  )

// A length L of ideal gas has the weight L^N exp(−FL/kT), so its mean is (N + 1)kT/F.
const LOADED_AREA = 2 * (((count + 1) * temperature) / force + 2 * radius)

/** The piston swings in 10 s, and creeps for hundreds. By symmetry, each side's area is 4 m² in the end. */
function divided(seed) {
  const box = open({
    walls: [upright(2, { mass: 0.2 })],
    regions: [{ from: [0, 0], to: [2, 2], piston: 'right' }]
  })
  const gas = { count: 25, radius: 0.02, seed }
  const hot = withGas(box, 0, 2, { ...gas, temperature: 0.007 })
  return withGas(hot, 2, 4, { ...gas, temperature: 0.003, seed: 1000 + seed })
}

/** By seed, in standard errors, of the runs that give one. */
function missesOf(make, truth, length, seeds) {
  return Array.from({ length: seeds }, (_, seed) => {
    const gauge = new GasGauge(make(seed + 1), length)
    finish(gauge.advance(length))
    const { value, error } = gauge.read().find(({ quantity }) => quantity === 'area')
    return error === undefined ? [] : Math.abs(value - truth) / error
  }).flat()
}

test('over seeds, a light piston’s area lies within its errors as often as it should', () => {
  const misses = missesOf((seed) => loaded(0.035, seed), LOADED_AREA, 300, 30)
  const within = (errors) => misses.filter((miss) => miss < errors).length / misses.length
  expect(misses.length).toBeGreaterThanOrEqual(24)
  // 68% and 95%, give or take what 30 runs allow.
  expect(within(1)).toBeGreaterThan(0.5)
  expect(within(1)).toBeLessThan(0.9)
  expect(within(2)).toBeGreaterThan(0.85)
}, 60_000)

test.each([
  ['swings more slowly than the run', (seed) => loaded(10, seed), LOADED_AREA, 40],
  ['creeps beneath a quick swing', divided, 4, 200]
])(
  'a piston that %s is seldom given an error that it lies outside',
  (_, make, truth, length) =>
    expect(missesOf(make, truth, length, 20).filter((miss) => !(miss < 2)).length).toBeLessThanOrEqual(2),
  60_000
)

test('a sweep that is too short keeps its values, and nothing worked out from them has an error', async () => {
  const request = { vary: 'gas.count', from: 35, to: 40, count: 2, until: 20 }
  const plan = planSweep(loaded(10, 1), { ...request, results: ['pressure', 'count'] })
  const { results } = await runSweep(plan, [async (value) => takeReading(plan, value)], () => {})
  expect(results.map(({ errors }) => errors)).toEqual([
    [null, null],
    [0, 0]
  ])
  for (const value of results[0].values) expect(value).toBeGreaterThan(0)

  const column = (id, errors) => ({ id, label: id, part: '', unit: '', values: [2, 2], errors })
  const columns = [column('a', [null, 0.3]), column('b', [0.4, 0.4])]
  const table = { rowCount: 2, columns, known: () => columns }
  const { errors } = calculated(table, [{ name: 'c', formula: 'a + b' }], []).columns.at(-1)
  expect(errors).toEqual([null, expect.closeTo(0.5, 6)])
})
