import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './app'
import { findCutOff } from './cutOff'
import { button, choice, type } from './editor'
import { tab } from './panels'
import { goToTime } from './plots'
import { keepRun } from './runs'

/** Soft, so that one run lists every fault. */
async function audit(page, what: string) {
  // Electron cannot open the second page that axe otherwise works in.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
  expect.soft(faults, what).toEqual([])
}

/** Calls `look` until every tab of both panels has been on show. */
async function eachTab(page, look: (what: string) => Promise<void>) {
  const docks = await Promise.all(['#side', '#bottom'].map((id) => page.locator(id).getByRole('tab').all()))
  for (let turn = 0; docks.some((tabs) => turn < tabs.length); turn++) {
    const tabs = docks.flatMap((tabs) => tabs[turn] ?? [])
    for (const tab of tabs) await tab.click()
    await look((await Promise.all(tabs.map((tab) => tab.textContent()))).join(' and '))
  }
}

async function toFirstCollision(page) {
  await button(page, 'Next collision').click()
  await tab(page, 'Explain').click()
  await expect(page.getByText('Worked solution')).toBeVisible()
}

for (const theme of ['light', 'dark']) {
  test(`axe finds no serious fault on any tab, menu or dialog in the ${theme} theme`, async ({ app }) => {
    test.slow()
    const { page } = app
    await app.clickMenu(`${theme}Theme`)
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme)

    for (const title of [/^Details /, /^Solver /, /^More /])
      await page.getByRole('button', { name: title }).click()
    await choice(page, 'Frame by frame').click()
    await type(page, { Restitution: '0.5', x: '9' })
    await audit(page, 'all of Set-up, with a refused entry')
    await page.keyboard.press('Escape')
    await choice(page, 'Exact').click()
    await button(page, 'Fill').click()
    await audit(page, 'the form of Fill')
    await button(page, 'Select').click()
    await toFirstCollision(page)
    await eachTab(page, (what) => audit(page, what))

    await tab(page, 'Plots').click()
    const openers = await page
      .locator('button[aria-expanded=false]:not(.fold-title), button[aria-haspopup]')
      .all()
    const popup = page.locator('[role=menu], [role=dialog]').first()
    const opens = [
      ...openers.map((opener) => () => opener.click()),
      () => page.getByRole('button', { name: /^Examples/ }).click(),
      () => app.clickMenu('shortcuts'),
      ...['report', 'picture', 'video', 'statistics'].map((kind) => () => app.clickMenu(`export.${kind}`)),
      () => page.getByRole('application').click({ button: 'right' })
    ]
    for (const open of opens) {
      await open()
      await expect(popup).toBeVisible()
      await audit(page, (await popup.textContent()).slice(0, 40))
      await page.keyboard.press('Escape')
      await expect(popup).toBeHidden()
    }
  })
}

async function fillRunsTab(page, look: (what: string) => Promise<void>) {
  await tab(page, 'Runs').click()
  await goToTime(page, 1)
  await keepRun(page, 'Run 1')
  await type(page, { 'Between balls': '0.5' })
  await goToTime(page, 1)
  await button(page, 'Graph').click()
  await look('the lab sheet')
  for (const opener of ['Columns', 'Restore or delete Run 2']) {
    await button(page, opener).click()
    await look(opener)
    await page.keyboard.press('Escape')
  }
  await choice(page, 'Sweeps').click()
  await button(page, 'Run sweep').click()
  await expect(page.getByRole('table', { name: 'Sweep' })).toBeVisible()
  await look('a sweep')
  await tab(page, 'Plots').click()
  await look('an overlaid run')
}

for (const theme of ['light', 'dark']) {
  test(`axe finds no serious fault in kept runs and sweeps in the ${theme} theme, and none is cut off`, async ({
    app
  }) => {
    test.slow()
    await app.resize(1280, 720)
    await app.clickMenu(`${theme}Theme`)
    await fillRunsTab(app.page, async (what) => {
      await audit(app.page, what)
      expect(await app.page.evaluate(findCutOff), what).toEqual([])
    })
  })
}

for (const largeType of [false, true]) {
  test(`nothing is cut off at 1280 × 720${largeType ? ' in large type' : ''}`, async ({ app }) => {
    const { page } = app
    await app.resize(1280, 720)
    if (largeType) await app.clickMenu('largeType')
    await page.waitForFunction((width) => innerWidth === width, largeType ? 1024 : 1280)
    await toFirstCollision(page)
    const energyPlot = page.getByRole('img', { name: 'Energy against time' })
    await expect(energyPlot).toBeInViewport({ ratio: 0.99 })
    await eachTab(page, (what) => expect.poll(() => page.evaluate(findCutOff), what).toEqual([]))
  })
}
