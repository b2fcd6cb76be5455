import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { button, type } from './editor'
import { beginExport, readPdf } from './exports'
import { drop, expectTitle, pathOf } from './files'
import { readPlot } from './plots'
import { expect, onBothHosts, test } from './web/tab'

const reference = (name) => join(import.meta.dirname, '../test/reference/measured', name)
const restitutionIn = async (dialog) => parseFloat(await dialog.getByRole('definition').first().innerText())

async function dragBy(page, handle, pixels) {
  const { x, y, width, height } = await handle.boundingBox()
  await page.mouse.move(x + width / 2, y + height / 2)
  await page.mouse.down()
  await page.mouse.move(x + width / 2 + pixels, y + height / 2, { steps: 3 })
  await page.mouse.up()
}

onBothHosts(() => {
  // Pucks of 0.2 and 0.3 kg, with e = 0.8, seen 60 times a second for 66 frames, to 0.4 mm.
  test('a puck video’s table is fitted, simulated, saved and reported', async ({ app }) => {
    const { page } = app
    await drop(app, reference('video-pucks.txt'))
    const dialog = page.getByRole('dialog', { name: 'Measured motion: video-pucks.txt' })
    await expect(button(dialog, 'Simulate this')).toBeDisabled()
    await dialog.getByLabel('Unit of length').selectOption('cm')
    await type(page, { 'Mass of puck 1': '200 g', 'Mass of puck 2': '0.3' })
    await expect(dialog.getByRole('status')).toHaveText(/Momentum was kept.* fell by 1[34]%/)
    expect(await restitutionIn(dialog)).toBeCloseTo(0.8, 1)

    // A stretch that takes in the collision gives no number.
    await dragBy(page, dialog.getByRole('slider', { name: 'Start of the stretch after' }), 170)
    await dragBy(page, dialog.getByRole('slider', { name: 'End of the stretch before' }), 140)
    await expect(dialog.getByRole('alert')).toContainText('does not coast steadily in the stretch before')
    await expect(dialog.getByRole('definition')).toHaveCount(0)
    await expect(button(dialog, 'Simulate this')).toBeDisabled()
    await button(dialog, 'Find the collision').click()
    await button(dialog, 'Simulate this').click()
    await expectTitle(app, 'video-pucks (edited)')

    await button(page, 'Play').click()
    const residuals = async () => Object.values(await readPlot(page, 'Residual')).flat()
    await expect.poll(async () => (await residuals()).length).toBeGreaterThan(240)
    expect(Math.max(...(await residuals()).map(({ y }) => Math.abs(y)))).toBeLessThan(0.0025)
    expect((await readPlot(page, 'Position'))['puck 1 x, measured'][0]).toEqual({ x: 0, y: -0.1994847 })

    await app.answerDialogs(pathOf('pucks.carom'))
    await app.clickMenu('save')
    await expectTitle(app, 'pucks.carom')
    const { measured } = JSON.parse(readFileSync(pathOf('pucks.carom'), 'utf8'))
    expect(measured.times).toHaveLength(66)
    expect(measured.bodies[1].x.slice(6, 10)).toEqual([0.1402785, null, null, 0.1398393])

    await beginExport(app, 'report', pathOf('report.pdf'), {})
    await expect.poll(() => existsSync(pathOf('report.pdf')), { timeout: 60_000 }).toBe(true)
    const report = readPdf(pathOf('report.pdf')).join('\n')
    const [, restitution, error] = /Restitution: ([\d.]+) ± ([\d.]+)\./.exec(report).map(Number)
    expect(Math.abs(restitution - 0.8)).toBeLessThan(Math.min(2 * error, 0.03))
    for (const words of [
      'From video-pucks.txt',
      'Momentum was kept',
      'puck 1 vx (m/s)',
      'Residual against time'
    ])
      expect(report).toContain(words)
  })
})

test('pasted carts are faced, refitted by keyboard, hidden and undone', async ({ app }) => {
  const { page } = app
  const text = readFileSync(reference('facing-sensors.csv'), 'utf8')
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  await app.clickMenu('paste')
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('checkbox', { name: 'Reverse Body 2' })).toBeChecked()
  await expect(dialog.getByLabel('Unit of length')).toHaveCount(0)
  expect(await restitutionIn(dialog)).toBeCloseTo(0.9, 1)
  const start = dialog.getByRole('slider', { name: 'Start of the stretch before' })
  await start.press('PageUp')
  await expect(start).toHaveAttribute('aria-valuenow', '0.55')
  await button(dialog, 'Simulate this').click()

  const legend = page.getByRole('group', { name: 'Measurements' })
  await button(legend, 'Fit…').click()
  await expect(start).toHaveAttribute('aria-valuenow', '0.55')
  await button(dialog, 'Cancel').click()
  await button(page, 'Hide results').click()
  await expect(legend).toBeHidden()
  await app.clickMenu('undo')
  await expect(legend).toContainText('Pasted table')
  await app.clickMenu('undo')
  await expect(legend).toBeHidden()
  await expect(page.getByRole('img', { name: 'Residual against time' })).toBeHidden()
})
