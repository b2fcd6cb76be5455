// What is typed is never dropped unseen, and what is asked for happens in the order asked.
import { gas } from '../bench/scenes'
import { expect, test } from './app'
import { ballAt, button, choice, expectFields, field, openScene, saved, sceneOf, type } from './editor'
import { tab } from './panels'
import { openExperiment } from './playing'
import { clock, goToTime, secondsShown } from './plots'
import { beginLongSweep } from './runs'
import { holdCalls } from './workers'

async function typeWithoutEnter(page, name, text) {
  await field(page, name).click()
  await page.keyboard.press('ControlOrMeta+A')
  await page.keyboard.type(text)
}

test('Space plays and Home resets, whatever control was last used', async ({ app }) => {
  const { page } = app
  const scene = sceneOf(page).canvas
  await type(page, { 'Between balls': '0.5' })
  await page.getByRole('button', { name: /^Details / }).click()
  for (const use of [
    () => page.locator('.setup-slider', { hasText: 'Between balls' }).locator('.slider-thumb').click(),
    () => field(page, 'Between balls').press('Shift+Tab'),
    () => page.getByText('Mass follows area').dblclick(),
    () => page.getByRole('combobox', { name: 'Stop' }).focus(),
    () => type(page, { Name: 'Cue' }),
    async () => {
      await tab(page, 'Balls').click()
      await page.getByRole('rowheader', { name: 'B' }).click()
    }
  ]) {
    await use()
    await page.keyboard.press('Space')
    await expect.poll(() => secondsShown(page)).toBeGreaterThan(0)
    await page.keyboard.press('Home')
    await expect(clock(page)).toHaveText('0.000 s')
    await expectFields(page, { 'Between balls': '0.50' })
  }

  for (const key of ['Escape', 'Space', ']']) {
    await field(page, 'Width').press(key)
    await expect(scene).toBeFocused()
  }
  await goToTime(page, 0.2)
  await expect(scene).toBeFocused()
})

test('a refused entry stays until it is mended or taken back, and nothing goes ahead', async ({ app }) => {
  const { page } = app
  async function expectHeld(name, text) {
    await expect(field(page, name)).toBeFocused()
    await expect(field(page, name)).toHaveValue(text)
    await expect(field(page, name)).toHaveAccessibleDescription(/Must be|Type a number/)
  }
  await typeWithoutEnter(page, 'Mass', '-2')
  for (const elsewhere of [
    () => sceneOf(page).click([3.1, 1.3]),
    () => tab(page, 'Notes').click(),
    () => button(page, 'Play').click(),
    () => type(page, { Width: '5' }).then(() => page.keyboard.press('Space'))
  ]) {
    await elsewhere()
    await expectHeld('Mass', '-2')
  }
  await expect(clock(page)).toHaveText('0.000 s')
  await page.keyboard.press('ControlOrMeta+Z')
  await expectFields(page, { Mass: '1', Width: '5' })

  await button(page, 'Go to a time').click()
  await page.keyboard.type('soon')
  await tab(page, 'Runs').click()
  await expectHeld('Go to a time', 'soon')
  await button(page, 'Take back').click()

  await button(page, 'Fill').click()
  await typeWithoutEnter(page, 'Radius of each', 'small')
  await button(page, 'Add balls').click()
  await expectHeld('Radius of each', 'small')
  await page.locator('.fill-form').getByRole('button', { name: 'Cancel' }).click()

  await tab(page, 'Runs').click()
  await choice(page, 'Sweeps').click()
  await typeWithoutEnter(page, 'Values', '1')
  await button(page, 'Run sweep').click()
  await expectHeld('Values', '1')
  await page.keyboard.press('Escape')

  await app.clickMenu('export.samples')
  await typeWithoutEnter(page, 'Every', '0')
  await page.mouse.click(5, 300)
  await expectHeld('Every', '0')
  await page.keyboard.press('Escape')
  await expect(field(page, 'Every')).not.toHaveValue('0')
  await page.keyboard.press('Escape')

  await expect(page.getByRole('alert')).toHaveCount(0)
  const { balls, sweeps = [] } = await saved(app)
  expect([balls.length, sweeps.length]).toEqual([2, 0])
})

test('a double click starts a sweep, and another cancels it', async ({ launch }) => {
  const { page } = await openExperiment(launch, gas(100))
  await beginLongSweep(page)
  await button(page, 'Cancel').dblclick({ delay: 60 })
  await expect(button(page, 'Run sweep')).toBeVisible()
  await button(page, 'Run sweep').dblclick({ delay: 60 })
  await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0)
})

test('what is asked for while a worker makes an edit happens in the order asked', async ({ launch }) => {
  const { app, page } = await openExperiment(launch, gas(400))
  let release = await holdCalls(page, 'edit')
  await type(page, { 'Gravity (downward)': '3', 'Between balls': '0.9', 'With walls': '0.5' })
  await expectFields(page, { 'Gravity (downward)': '3', 'Between balls': '0.9' })
  await page.keyboard.press('ControlOrMeta+Z')
  await button(page, 'Play').click()
  await tab(page, 'Notes').click()
  await field(page, 'Title').fill('Falling')
  await release()
  await expect.poll(() => secondsShown(page)).toBeGreaterThan(0)
  await button(page, 'Pause').click()
  const { title, physics } = await saved(app)
  expect([title, physics.gravity, physics.restitution, physics.wallRestitution ?? 1]).toEqual([
    'Falling',
    [0, -3],
    0.9,
    1
  ])

  await tab(page, 'Set-up').click()
  release = await holdCalls(page, 'edit')
  await type(page, { 'Gravity (downward)': '0' })
  await button(page, 'Go to a time').click()
  await page.keyboard.type('0.25\n')
  await release()
  await expect(clock(page)).toHaveText('0.250 s')

  release = await holdCalls(page, 'edit')
  await type(page, { Width: '1e-3' })
  await button(page, 'Play').click()
  await release()
  await expect(field(page, 'Width')).toBeFocused()
  await expect(field(page, 'Width')).toHaveAccessibleDescription(/./)
  await expect(clock(page)).toHaveText('0.250 s')
})

test('a drag, and Play after Reverse or a paste, wait their turn too', async ({ launch }) => {
  const crowd = Array.from({ length: 400 }, (_, i) => ballAt(0.005 + 0.009 * i, 0.1, 0.004))
  const { app, page, scene } = await openScene(launch, { balls: [ballAt(1, 1), ...crowd] })
  const release = await holdCalls(page, 'edit')
  await typeWithoutEnter(page, 'Gravity (downward)', '0.01')
  await scene.drag([1.1, 1.1], [2.1, 1.1])
  await release()
  await expectFields(page, { x: '2.00' })
  expect((await saved(app)).physics.gravity).toEqual([0, -0.01])

  await page.keyboard.press('ControlOrMeta+C')
  await goToTime(page, 0.1, /^0\.10* s$/)
  for (const [keys, undone] of [
    ['R', 'Undo reverse velocities'],
    ['ControlOrMeta+V', 'Undo paste']
  ]) {
    await page.keyboard.press(keys)
    await page.keyboard.press('Space')
    await expect(button(page, undone)).toBeVisible()
    await button(page, 'Pause').click()
  }
})
