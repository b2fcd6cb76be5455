import { EMPTY_EXPERIMENT } from '../src/experiment/defaults'
import { fill, withFilled } from '../src/experiment/generators/fill'
import { expect, test } from './app'
import { button, choice, expectFields, field, saved, sceneOf, type } from './editor'
import { tab } from './panels'
import { openExperiment } from './playing'
import { goToTime, readLedger, readPlot } from './plots'
import { list, readRows } from './runs'

/** 200 molecules at kT = 0.005 J, so that NkT is 1 J. They fill the arena as far as `right`. */
function gasUpTo(right) {
  const request = { pattern: 'gas', count: 200, radius: 0.004, mass: 0.01, temperature: 0.005 }
  return withFilled(EMPTY_EXPERIMENT, fill(EMPTY_EXPERIMENT, { left: 0, bottom: 0, right, top: 2 }, request))
}

test('Boyle’s law comes from one sweep and a fit', async ({ launch }) => {
  const { app, page } = await openExperiment(launch, gasUpTo(4))
  await tab(page, 'Runs').click()
  await choice(page, 'Sweeps').click()
  await type(page, { From: '2', to: '10', Values: '5', until: '100' })
  await button(page, 'Run sweep').click()
  await button(page, 'Analyse').click({ timeout: 60_000 })
  await list(page, 'Fit').selectOption('power')
  await page.keyboard.press('Escape')

  const fit = page.getByRole('group', { name: 'Fit' })
  await expect(fit).toContainText('±')
  const [a, b] = [...(await fit.textContent()).replaceAll('−', '-').matchAll(/= (-?[\d.]+) ±/g)].map(
    (found) => +found[1]
  )
  expect(Math.abs(a - 1)).toBeLessThan(0.1)
  expect(Math.abs(b + 1)).toBeLessThan(0.06)
  const [{ varied, results }] = (await saved(app)).sweeps
  expect([varied.quantity, results[0].quantity]).toEqual(['gas.area', 'pressure'])
  for (const error of results[0].errors) expect(error).toBeGreaterThan(0)
})

test('a wall is drawn, driven into a gas, and its work is read in the ledger, the plots and the sheet', async ({
  launch
}) => {
  const { app, page } = await openExperiment(launch, gasUpTo(3))
  const scene = sceneOf(page)
  await button(page, 'Wall').click()
  await scene.drag([3, 0], [3, 2])
  await list(page, 'What it does').selectOption('Moves steadily')
  await type(page, { 'Velocity x': '-0.1', 'Stops at': '10' })
  await expectFields(page, { 'Stops at': '10' })
  // Its travel's handle, from 1 m to 1.5 m.
  await scene.drag([2, 1], [1.5, 1])
  await expectFields(page, { 'Stops at': '15' })
  await page.keyboard.press('Q')
  await expect(button(page, 'Region')).toHaveAttribute('aria-pressed', 'true')
  await scene.click([0.5, 0.5])
  await expect(list(page, 'Piston')).toHaveValue('right')
  await expectFields(page, { 'Settling time': '' })
  await type(page, { 'Settling time': '15' })

  await goToTime(page, 30)
  const { Energy } = await readLedger(page)
  expect(Energy['Accounted for']).toBe('1.000')
  expect(Energy.Kinetic - 1).toBeCloseTo(-Energy['Less walls’ work'].replace('−', '-'), 2)
  await page.getByRole('button', { name: /^Momentum \(/ }).click()
  await page.getByRole('menuitemcheckbox', { name: 'Area', exact: true }).click()
  await expect.poll(async () => (await readPlot(page, 'Area'))['Region 1']?.at(-1).y).toBeCloseTo(3, 9)

  // Squeezed slowly to half its area, it is twice as hot, and presses with NkT/A.
  await tab(page, 'Runs').click()
  await expect(async () => {
    const [row] = await readRows(page, 'Lab sheet')
    expect(row).toHaveLength(6)
    const [pressure, temperature, area, count] = row.slice(1).map(parseFloat)
    expect([count, area]).toEqual([200, 3])
    expect(Math.abs(temperature / 0.01 - 1)).toBeLessThan(0.12)
    expect(Math.abs(pressure / ((count * temperature) / area) - 1)).toBeLessThan(0.12)
  }).toPass({ timeout: 15_000 })

  await app.clickMenu('startFromHere')
  await expect(field(page, 'Opposite corner x')).toHaveValue(/^1\.50*$/)
  expect((await saved(app)).walls).toEqual([{ from: [1.5, 0], to: [1.5, 2] }])
})
