import { writeFileSync } from 'node:fs'
import { expect, test } from './app'
import { ballAt, button, field, openScene, saved, type } from './editor'
import { tab } from './panels'
import { goToTime } from './plots'
import { readRows } from './runs'

test('a renamed ball keeps its lab columns, its burst and its selection, and does after a save', async ({
  launch
}) => {
  const { app, page, scene } = await openScene(launch, {
    balls: [
      ballAt(0.5, 0.3, 0.1, { name: 'Idle' }),
      ballAt(1, 1, 0.2, { name: 'A', mass: 1, velocity: [2, 0] }),
      ballAt(2, 1, 0.2, { name: 'B', mass: 1 })
    ],
    bursts: [{ time: 9, balls: ['A', 'B'], energy: 1 }],
    sheet: { columns: ['speedAfter'] }
  })
  await tab(page, 'Set-up').click()
  await scene.click([0.5, 0.3])
  await page.keyboard.press('Delete')
  await goToTime(page, 0.5)
  await goToTime(page, 0)
  await scene.click([2, 1])
  await page.getByRole('button', { name: /^Details / }).click()
  await type(page, { Name: 'Red', Mass: '3' })
  await expect(page.getByRole('heading', { name: 'Burst between A and Red' })).toBeVisible()
  await goToTime(page, 0.5)

  // At 2 m/s, 1 kg hands all its speed to 1 kg, and half of it to 3 kg, from which it comes back.
  const ROWS = [
    ['Run 1', '1', '0.000', '2.000', '1: A with Red'],
    ['Run 2', '3', '1.000', '1.000', '1: A with Red']
  ]
  await tab(page, 'Runs').click()
  await expect.poll(() => readRows(page, 'Lab sheet')).toEqual(ROWS)
  const file = test.info().outputPath('renamed.carom')
  writeFileSync(file, JSON.stringify(await saved(app)))

  for (const step of ['change mass', 'rename', 'delete']) await button(page, `Undo ${step}`).click()
  await expect(field(page, 'Name')).toHaveValue('B')

  const reopened = await launch(file)
  await tab(reopened.page, 'Runs').click()
  await expect.poll(() => readRows(reopened.page, 'Lab sheet')).toEqual(ROWS)
})
