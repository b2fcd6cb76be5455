import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadFile } from '../../src/cli/run/loadFile'
import { stateAsJson } from '../../src/cli/run/report'
import { createSimulation } from '../../src/physics/createSimulation'

const SUFFIX = '.expected.json'
const cases = readdirSync(import.meta.dirname, { recursive: true })
  .filter((name) => name.endsWith(SUFFIX))
  // Those that name a command of their own are among its tests.
  .filter((name) => !JSON.parse(readFileSync(join(import.meta.dirname, name), 'utf8')).command)
  .map((name) => name.slice(0, -SUFFIX.length))

/** Which of a case's tolerances holds for a key. Counts have none. */
function toleranceFor(key, tolerance) {
  if (/momentum|impulse/i.test(key)) return tolerance.momentum
  if (/kinetic|rotational|potential|elastic|dissipated|removed|released|work|heat|solverError/.test(key))
    return tolerance.energy
  return tolerance[{ roll: 'spin', offset: 'position' }[key] ?? key]
}

/** The expected values, with each number turned into a matcher that NaN and absent values fail. */
function approximately(expected, tolerance, within = 0) {
  if (Array.isArray(expected)) return expected.map((item) => approximately(item, tolerance, within))
  if (typeof expected === 'number') {
    const isClose = (actual) => typeof actual === 'number' && Math.abs(actual - expected) <= within
    return expect.toSatisfy(isClose, `${expected} ± ${within}`)
  }
  return Object.fromEntries(
    Object.entries(expected).map(([key, value]) => [
      key,
      approximately(value, tolerance, toleranceFor(key, tolerance))
    ])
  )
}

test.each(cases)('%s', async (name) => {
  const stem = join(import.meta.dirname, name)
  const file = ['carom', 'csv', 'tsv', 'txt'].map((extension) => `${stem}.${extension}`).find(existsSync)
  const { refused, checks, tolerance } = JSON.parse(readFileSync(stem + SUFFIX, 'utf8'))
  if (refused) {
    const { message } = await loadFile(file).catch((error) => error)
    for (const word of refused) expect(message.replace(file, '')).toContain(word)
    return
  }

  const { experiment, scene } = await loadFile(file)
  for (const { time, ...values } of checks) {
    const simulation = createSimulation(scene)
    // A budget turns a stalled engine into a failure.
    expect(simulation.advance(time, { budget: 1e8 })).toBe(true)
    const state = JSON.parse(stateAsJson(experiment, simulation))
    expect(state, `at ${time} s`).toMatchObject({ time, ...approximately(values, tolerance) })
  }
})
