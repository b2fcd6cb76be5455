import { readFileSync } from 'node:fs'
import { button, choice, expectFields, field, type } from './editor'
import { beginExport, readCsv } from './exports'
import { pathOf } from './files'
import { readCollisionTable, readFormulas, tab } from './panels'
import { goToTime, readLedger, readPlot } from './plots'
import { list } from './runs'
import { expect, onBothHosts, test } from './web/tab'

const WRONG = readFileSync('test/reference/code/mass-ignored.js', 'utf8')

/** As a paste does, so that the editor indents nothing. */
async function put(page, line, text) {
  await line.click({ clickCount: 3 })
  await page.keyboard.insertText(`${text}\n`)
}

onBothHosts(() => {
  test('a wrong function is pasted, told why, mended, and passes', async ({ app }) => {
    const { page } = app
    await expect(tab(page, 'Code')).toHaveCount(0)
    await page.getByRole('button', { name: /^Solver/ }).click()
    await choice(page, 'Frame by frame').click()
    await list(page, 'Response').selectOption('My code')
    const editor = field(page, 'Your code')
    const line = (text) => editor.locator('.cm-line', { hasText: text })
    const findings = page.getByRole('region', { name: 'Findings' })
    await expect(editor).toContainText('function collide(a, b, e)')

    await put(page, line('Set a.vx'), 'for (;;) {}')
    await expect(page.locator('.code-problem')).toContainText('ran out of time')
    await beginExport(app, 'collisions', pathOf('none.csv'), {})
    await expect(page.getByText(/Exported.*cannot go on past.*ran out of time/)).toBeVisible()
    await editor.focus()
    await page.keyboard.insertText('let x = ;')
    await expect(page.locator('.code-problem')).toContainText('Line 9: SyntaxError')
    await expect(page.locator('.cm-lintRange-error').first()).toBeVisible()

    await page.keyboard.press('ControlOrMeta+A')
    await page.keyboard.insertText(WRONG)
    await button(page, 'Check').click()
    await expect(findings.getByRole('heading')).toHaveText(['It takes the masses to be equal'])

    // 1 kg at 10 m/s hands all its velocity to 3 kg, where the two should leave at −5 and 5 m/s.
    await button(page, 'Open this case').click()
    await expect
      .poll(async () => (await readCollisionTable(page)).b['v (m/s)'])
      .toEqual(['0.000, 0.000', '10.00, 0.000'])
    expect(await readFormulas(page)).toMatch(/\(−5\.000,0\.000\).*yourv.*\(10\.00,0\.000\)/s)
    await tab(page, 'Plots').click()
    await expect
      .poll(async () => Object.values((await readLedger(page)).Energy))
      .toEqual(expect.arrayContaining(['150.0', '−100.0', '50.00']))

    await tab(page, 'Code').click()
    await put(page, line('const wa'), 'const wa = ua - (1 + e) * b.mass / (a.mass + b.mass) * (ua - ub)')
    await put(page, line('const wb'), 'const wb = ub + (1 + e) * a.mass / (a.mass + b.mass) * (ua - ub)')
    await page.keyboard.type('console.log("wb is", wb);')
    await expect(findings).toContainText('has changed since')
    await page.keyboard.press('ControlOrMeta+Enter')
    await expect(findings.getByRole('heading')).toHaveText(['Passed'])

    await goToTime(page, 1)
    await choice(page, 'Console').click()
    await expect(page.getByRole('region', { name: 'Console' })).toContainText('0.250 swb is 5')
    await beginExport(app, 'collisions', pathOf('hits.csv'), {})
    await expect(() => expect(readCsv(pathOf('hits.csv'))[0]['ball vx after (m/s)']).toBe(-5)).toPass()
  })
})

test('a scene is typed and shown in pixels, and then as molecules', async ({ app }) => {
  const { page } = app
  await type(page, { Width: '800 px' })
  await button(page, 'Show pixels, y down').click()
  await type(page, { Height: '600', 'Velocity y': '50' })
  await expectFields(page, { Width: '800', x: '100', y: '110', Radius: '20' })
  // The balls have momentum (1 × 200 − 3 × 100, 1 × 50), and energy ½ (200² + 50²) + ½ × 3 × 100².
  await expect
    .poll(async () => Object.values((await readLedger(page)).Momentum ?? {})[0])
    .toBe('−100.0, 50.00')
  expect(Object.values((await readLedger(page)).Energy)[0]).toBe('36250')
  await goToTime(page, 0.1)
  expect((await readPlot(page, 'Momentum')).y[0].y).toBe(0.5)
  await expect(page.getByRole('button', { name: 'Momentum (kg·px/s)' })).toBeVisible()

  await app.clickMenu('molecularUnits')
  await button(page, 'Shrink it to their scale').click()
  await type(page, { Mass: '40' })
  await expectFields(page, { Width: '8', Mass: '40', Radius: '0.20' })
  await expect(page.locator('[data-unit=u]')).toBeVisible()
})
