import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from './app'
import { choice } from './editor'
import { tab } from './panels'
import { readPlot } from './plots'
import { readRows } from './runs'

const FIXTURE = 'test/fixtures/version1/everything.carom'
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

test('a version 1 file shows its kept runs and its sweep, and is saved with nothing lost', async ({
  launch
}) => {
  const file = test.info().outputPath('everything.carom')
  copyFileSync(FIXTURE, file)
  const app = await launch(file)
  const { page } = app
  await app.clickMenu('reveal')

  const corners = async (run) => (await readPlot(page, 'Energy'))[run]?.flatMap(({ x, y }) => [x, y])
  await expect.poll(() => corners('Soft')).toEqual([0, 2, 0.5, 2, 0.5, 0.875, 1, 0.875])
  expect(await corners('Stuck')).toEqual([0, 2, 0.5, 2, 0.5, 0.5, 1, 0.5, 1, 2])
  expect(await corners('Obstacles')).toBeUndefined()

  await tab(page, 'Runs').click()
  await expect.poll(async () => (await readRows(page, 'Lab sheet')).length).toBe(3)
  const [soft, stuck, obstacles] = await readRows(page, 'Lab sheet')
  // Each row ends with the kinetic energy before and after, the loss and its share. “Stuck” reads its burst.
  expect([soft[0], ...soft.slice(-4)]).toEqual(['Soft', '2.000', '0.875', '1.125', '56.25'])
  expect([stuck[0], ...stuck.slice(-4)]).toEqual(['Stuck', '0.500', '2.000', '0.000', '0.000'])
  expect(obstacles[0]).toBe('Obstacles')

  await choice(page, 'Sweeps').click()
  await expect
    .poll(() => readRows(page, 'Sweep'))
    .toEqual([
      ['0', '–', 'No collision between balls by 10 s.'],
      ['1', '1.500'],
      ['2', '3.000']
    ])

  const copy = test.info().outputPath('copy.carom')
  await app.answerDialogs(copy)
  await page.keyboard.press('Control+Shift+S')
  await expect.poll(() => app.title()).toBe('copy.carom – Carom')
  expect(readJson(copy)).toStrictEqual({ ...readJson(FIXTURE), version: 2 })
})

test('a newer file is refused as that, and a save does not go to it', async ({ launch }) => {
  const file = test.info().outputPath('newer.carom')
  const text = '{ "scenes": [{ "spin": true }], "format": "carom", "version": 3 }'
  writeFileSync(file, text)
  const app = await launch(file)
  await expect(app.page.getByText('A newer Carom made this file.').first()).toBeVisible()
  await app.clickMenu('save')
  await expect.poll(async () => (await app.dialogs()).at(-1)?.kind).toBe('save')
  expect(readFileSync(file, 'utf8')).toBe(text)
})
