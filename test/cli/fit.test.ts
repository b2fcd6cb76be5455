import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fitFile } from '../../src/cli/fit/fitFile'
import { loadFile } from '../../src/cli/run/loadFile'

const reference = (name) => join(import.meta.dirname, '../reference/measured', name)

async function fit(name, options) {
  let printed = ''
  const write = vi
    .spyOn(process.stdout, 'write')
    .mockImplementation((text, done) => ((printed += text), done(), true))
  await fitFile(reference(name), options).finally(() => write.mockRestore())
  return printed
}

test.each([
  ['facing-sensors.csv', { reverse: [2] }],
  ['two-runs.csv', { run: 2 }],
  ['video-pucks.txt', { unit: 'cm' }]
])('%s gives the run that it was taken from', async (name, options) => {
  const { result, tolerance } = JSON.parse(
    readFileSync(reference(name.replace(/\.\w+$/, '.expected.json')), 'utf8')
  )
  const near = (within) => (value) =>
    expect.toSatisfy((found) => Math.abs(found - value) <= within, `${value}`)
  expect(JSON.parse(await fit(name, { ...options, json: true }))).toMatchObject({
    time: near(tolerance.time)(result.time),
    restitution: near(tolerance.restitution)(result.restitution),
    restitutionError: expect.toSatisfy((error) => error > 0 && error < tolerance.restitution),
    bodies: result.bodies.map(({ before, after }) => ({
      before: before.map(near(tolerance.velocity)),
      after: after.map(near(tolerance.velocity))
    }))
  })
})

test.each([
  ['video-no-unit.txt', {}, '--unit cm'],
  ['video-pucks.txt', { unit: 'kg' }, 'must be a length'],
  ['two-runs.csv', {}, '2 runs: 1 ("Data Set 1") and 2 ("Data Set 2")'],
  ['two-runs.csv', { run: 3 }, '2 runs'],
  ['two-runs.csv', { run: 1, unit: 'cm' }, 'its own unit, "m"'],
  ['two-runs.csv', { run: 1, mass: [1] }, '2 bodies, but --mass gives 1 value'],
  ['two-runs.csv', { run: 1, reverse: [3] }, 'cannot be 3'],
  ['two-runs.csv', { run: 1, before: [0.1, 1.6], after: [1.7, 2.4] }, 'does not coast steadily'],
  ['facing-sensors.csv', {}, 'add --reverse 2']
])('%s with %j is refused', (name, options, message) => expect(fit(name, options)).rejects.toThrow(message))

test('with masses it judges the totals, and writes a set-up that runs, but never over a file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'carom-fit-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const options = { unit: 'cm', mass: [0.2, 0.3], out: join(folder, 'pucks.carom') }
  expect(await fit('video-pucks.txt', options)).toMatch(/Momentum was kept.* it fell by 1[34]%/)
  const { experiment } = await loadFile(options.out)
  expect(experiment.balls).toMatchObject([
    { name: 'puck 1', mass: 0.2 },
    { radius: expect.closeTo(0.025, 3) }
  ])
  await expect(fit('video-pucks.txt', options)).rejects.toThrow(options.out)
})
