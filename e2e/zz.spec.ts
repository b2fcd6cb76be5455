import { keptRun, changed } from '../test/experiment/lab/kept'
import { starter } from '../src/experiment/starter'
import { expect, test } from './app'
import { button, choice, type, field } from './editor'
import { tab } from './panels'
import { openExperiment } from './playing'
import { goToTime } from './plots'
import { list, pick } from './runs'
import { exported } from './exports'
test.setTimeout(400000)
const shot = (page, n) => page.screenshot({ path: `/tmp/scratch/graphs/${n}.png` })
test('look', async ({ launch }) => {
  const base = changed({ 'balls.A.position.y': 1, 'balls.B.position.y': 1, 'physics.track': true })
  const runs = [0.5, 1, 2, 3, 4, 6].map((m, i) => ({
    ...keptRun(`Run ${i + 1}`, changed({ 'balls.A.mass': m }, base)),
    plotted: false
  }))
  const { app, page } = await openExperiment(launch, { ...base, runs })
  page.setDefaultTimeout(30000)
  await app.resize(1280, 720)
  await goToTime(page, 1.5)
  const a = await page.locator('.line-plot-area').nth(1).boundingBox()
  await page.mouse.move(a.x + a.width * 0.1, a.y + 30)
  await page.mouse.down()
  await page.mouse.move(a.x + a.width * 0.4, a.y + 40, { steps: 3 })
  await page.mouse.up()
  const b = await page.locator('.line-plot-area').first().boundingBox()
  await page.mouse.move(b.x + b.width * 0.5, b.y + 50)
  await shot(page, 'a')
  await tab(page, 'Runs').click()
  await button(page, 'Add column').click()
  await page.keyboard.type('-dvB / dvA')
  await shot(page, 'b')
  await page.keyboard.press('Enter')
  await button(page, 'Add column').click()
  await choice(page, 'Typed by hand').click()
  await field(page, 'Name').fill('h')
  await field(page, 'Unit').fill('cm')
  await page.keyboard.press('Enter')
  await field(page, 'h of Run 1').click()
  for (const t of ['1.1 +- 0.2', '2 ± 0.2', '4.2+-.3', '0.059 ± 0.003 m', '8.5 ± 5%', '11.6 ± 0.5'])
    await page.keyboard.type(t + '\n')
  await button(page, 'Graph').click()
  await button(page, 'Analyse').click()
  await list(page, 'Fit').selectOption('line')
  await page.getByText('Residuals', { exact: true }).click()
  await type(page, { 'Your own curve, y =': '2x' })
  await shot(page, 'c')
  await page.keyboard.press('Escape')
  await shot(page, 'd')
  await choice(page, 'Sweeps').click()
  await pick(page, 'Vary', 'Mass, A')
  await pick(page, 'Result', 'Change in velocity, A')
  await button(page, 'Add a result').click()
  await button(page, 'Run sweep').click()
  await button(page, 'Add column').click()
  await page.keyboard.type('1/m\n')
  await button(page, 'Analyse').click()
  await list(page, 'Fit').selectOption('power')
  await page.getByText('Log x', { exact: true }).click()
  await page.getByText('Log y', { exact: true }).click()
  await page.keyboard.press('Escape')
  await shot(page, 'e')
  await button(page, 'Results fill the window').click()
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.waitForTimeout(500)
  await shot(page, 'f')
})
test('legends', async ({ launch }) => {
  const { app, page } = await openExperiment(
    launch,
    changed({
      'physics.spin': true,
      'physics.friction': 0.2,
      'physics.restitution': 0.8,
      'physics.gravity': [0, -9.8]
    })
  )
  await app.resize(1280, 720)
  await goToTime(page, 1.5)
  await shot(page, 'h')
  for (const name of ['Rolling race', 'Superball', 'Bowling', 'Break', 'Stun']) {
    await button(page, 'Examples').click()
    const item = page.getByRole('dialog').getByText(name).first()
    await page.getByRole('dialog').getByText('Head-on').first().waitFor()
    if (!(await item.count())) {
      console.log('no', name)
      await page.keyboard.press('Escape')
      continue
    }
    await item.click()
    await page.waitForTimeout(1500)
    console.log(
      name,
      await page
        .locator('.run-plot header')
        .evaluateAll((h) =>
          h.map((e) => e.clientHeight + ' ' + e.clientWidth + ' ' + e.innerText.replace(/\n/g, '|'))
        )
    )
  }
  await shot(page, 'i')
})
