import { expect, test } from './app'
import { button, choice } from './editor'
import { exported, readPdf } from './exports'
import { readCollisionTable, readFormulas, tab } from './panels'
import { clock, readLedger } from './plots'
import { keepRun, readRows } from './runs'

// The glancing blow, at 8/15 s: A leaves at (−0.88, −2.16), which is √5.44 m/s, and B at √0.52 m/s.
test('the chosen digits reach the canvas, every table and the report, and are remembered', async ({
  app
}) => {
  const { page } = app
  await button(page, 'Next collision').click()
  await choice(page, 'Size, angle').click()
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype
    window.labels = []
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.labels.push(text)
      fillText.call(this, text, ...rest)
    }
  })
  await app.clickMenu('digits6')

  await expect
    .poll(() => page.evaluate(() => window.labels))
    .toEqual(expect.arrayContaining(['after 2.33238 m/s', 'after 0.72111 m/s']))
  const { A, B } = await readCollisionTable(page)
  expect([A, B].map((ball) => ball['v (m/s)'][1])).toEqual(['2.33238, −112.166°', '0.72111, 93.180°'])
  expect(await readFormulas(page)).toContain('=(−0.88000,−2.16000)m/s')
  expect((await readLedger(page)).Energy.Kinetic).toBe('3.50000')
  await expect(clock(page)).toHaveText('0.53333 s')

  await tab(page, 'Balls').click()
  await choice(page, 'Now').click()
  await expect(page.getByRole('grid')).toContainText('2.33238')
  await tab(page, 'Log').click()
  await expect(page.getByRole('table', { name: 'Collisions' })).toContainText('3.60000')
  await keepRun(page, 'Run 1')
  await tab(page, 'Runs').click()
  await expect.poll(async () => (await readRows(page, 'Lab sheet'))[0]).toContain('3.50000')
  expect(readPdf(await exported(app, 'report', 'report.pdf', {})).join()).toContain('2.33238')

  await app.clickMenu('digits3')
  await expect.poll(async () => (await readRows(page, 'Lab sheet'))[0]).toContain('3.50')
  expect(await page.evaluate(() => JSON.parse(localStorage.preferences).state.digits)).toBe(3)
})
