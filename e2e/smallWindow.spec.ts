import { expect, test } from './app'
import { findCutOff } from './cutOff'
import { button, choice, type } from './editor'
import { tab } from './panels'
import { goToTime } from './plots'
import { keepRun } from './runs'

const EXPORTS = ['report', 'picture', 'video', 'samples', 'collisions', 'statistics', 'sweep', 'trajectory']

// The least window, less its menu bar; and in large type, which leaves it 720 × 456 to lay out in.
for (const [width, height, largeType] of [
  [900, 570, false],
  [900, 570, true],
  [1024, 740, true]
] as const) {
  test(`no tab or dialog is cut off at ${width} × ${height}${largeType ? ' in large type' : ''}`, async ({
    app
  }) => {
    const { page } = app
    async function look(what) {
      await expect.poll(() => page.evaluate(findCutOff), what).toEqual([])
    }
    await app.resize(width, height)
    if (largeType) await app.clickMenu('largeType')
    await page.waitForFunction((width) => Math.abs(innerWidth - width) < 1, largeType ? width / 1.25 : width)

    await goToTime(page, 1)
    await keepRun(page, 'Run 1')
    await button(page, 'Previous collision').click()
    for (const [side, bottom] of [
      ['Explain', 'Plots'],
      ['Notes', 'Balls'],
      ['Notes', 'Log'],
      ['Notes', 'Statistics'],
      ['Set-up', 'Runs']
    ]) {
      await tab(page, side).click()
      await tab(page, bottom).click()
      await look(`${side} and ${bottom}`)
    }
    await button(page, 'Graph').click()
    await look('the graph')
    await choice(page, 'Sweeps').click()
    await button(page, 'Run sweep').click()
    await expect(page.getByRole('table', { name: 'Sweep' })).toBeVisible()
    await type(page, { until: '-1' })
    await look('a sweep')
    await page.keyboard.press('Escape')

    for (const title of [/^Details /, /^Solver /, /^More /])
      await page.getByRole('button', { name: title }).click()
    await choice(page, 'Frame by frame').click()
    await button(page, 'Fill').click()
    await tab(page, 'Plots').click()
    await look('all of Set-up')

    for (const id of ['examples', 'shortcuts', ...EXPORTS.map((kind) => `export.${kind}`)]) {
      await app.clickMenu(id)
      await expect(page.getByRole('dialog')).toBeVisible()
      await look(id)
      await button(page, 'Close').click()
    }
    for (const menu of ['Show', 'View']) {
      await button(page, menu).click()
      await look(menu)
      await page.keyboard.press('Escape')
    }
    await button(page, 'Hide results').click()
    await look('hidden results')
  })
}
