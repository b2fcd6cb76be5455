import { periodicGas } from '../bench/scenes'
import { expect, test } from './app'
import { button } from './editor'
import { openExperiment } from './playing'
import { goToTime } from './plots'

test('the Statistics tab measures Z of a periodic gas, restarts, and splits by kind', async ({ launch }) => {
  const gas = periodicGas(2000)
  const balls = gas.balls.map((ball, i) => ({ ...ball, kind: i % 4 ? 'argon' : 'tracer' }))
  const { page } = await openExperiment(launch, { ...gas, balls })
  const cells = (row) => page.getByRole('row', { name: row }).getByRole('cell').allTextContents()
  await page.getByRole('tab', { name: 'Statistics' }).click()
  await goToTime(page, 5)
  await button(page, 'Restart averages').click()
  await goToTime(page, 45)
  await expect(page.getByText(/^Averaged from 5.000 s to 4[45]\./)).toBeVisible()

  // Kolafa and Rottner give 2.063 at this area fraction.
  const [measured, hardDiscs, ideal] = await cells(/^Z = /)
  expect(measured).toMatch(/^\d\.\d{3} ± 0\.00\d$/)
  expect(Math.abs(parseFloat(measured) / 2.063 - 1)).toBeLessThan(0.01)
  expect([hardDiscs, ideal]).toEqual(['2.064', '1.000'])

  await page.getByText('By kind').click()
  await expect(page.getByRole('columnheader')).toHaveText(['tracer', 'argon'])
  const [tracer, argon] = (await cells(/^Pressure/)).map(parseFloat)
  expect(argon / tracer).toBeCloseTo(3, 0)
})

test('the whole table of averages is in view at 1280 × 720', async ({ launch }) => {
  const { app, page } = await openExperiment(launch, periodicGas(400))
  await app.resize(1280, 720)
  await page.getByRole('tab', { name: 'Statistics' }).click()
  await goToTime(page, 5)
  await expect(page.getByRole('row', { name: /^Z = .*±/ })).toBeVisible()
  const table = page.getByRole('group', { name: 'Table of averages' })
  expect(await table.evaluate((area) => area.scrollWidth - area.clientWidth)).toBe(0)
})
