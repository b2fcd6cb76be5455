import { deflateSync } from 'node:zlib'
import { copyFor } from '../../src/experiment/assignment/copies'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { sample, textbook } from '../../test/experiment/assignment/sample'
import { findCutOff } from '../cutOff'
import { button, choice, expectFields, field, sceneOf } from '../editor'
import { fingersOn } from '../fingers'
import { tab } from '../panels'
import { clock, readAxes } from '../plots'
import { expect, test } from './tab'

test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } })

const heading = (page, name) => page.getByRole('heading', { name, exact: true })
const sidePanel = (page) => page.getByRole('region', { name: 'Experiment' })

test('fingers alone build a set-up: holding stands in for the second button, Shift and hovering', async ({
  visit,
  site
}) => {
  const { page } = await visit(site.plain)
  const fingers = await fingersOn(page)
  const { pixel } = sceneOf(page)
  const choose = (name) => page.getByRole('menuitem', { name }).tap()
  await expect(heading(page, 'Ball A')).toBeVisible()

  await fingers.hold(await pixel([2, 0.4]))
  await fingers.lift()
  await choose('Add a ball here')
  await fingers.drag([await pixel([2, 0.4]), await pixel([3, 0.4])])
  await expectFields(page, { x: '3.00', y: '0.40' })

  await field(page, 'Velocity x').tap()
  await expect(field(page, 'Velocity x')).toBeFocused()
  await page.keyboard.insertText('-1.5')
  await page.keyboard.press('Enter')
  await expectFields(page, { 'Velocity x': '−1.50', Speed: '1.50' })
  await expect(field(page, 'Velocity x')).not.toBeFocused()

  await fingers.hold(await pixel([1, 0.9]))
  await fingers.lift()
  await choose('Add to selection')
  await expect(heading(page, 'Balls A and C')).toBeVisible()

  await fingers.hold(await pixel([3.8, 1.8]))
  await fingers.slide([await pixel([3.8, 1.8]), await pixel([2.5, 0.1])])
  await expect(heading(page, 'Balls B and C')).toBeVisible()

  const bin = await button(page, 'Delete').boundingBox()
  await fingers.down([bin.x + bin.width / 2, bin.y + bin.height / 2])
  await expect(page.getByRole('tooltip')).toContainText('Delete')
  await fingers.lift()
  await expect(page.getByRole('tooltip')).toBeHidden()
  await tab(page, 'Balls').tap()
  await expect(page.getByRole('rowheader')).toHaveText(['A', 'B', 'C', 'Total'])
  await button(page, 'Delete').tap()
  await expect(page.getByRole('rowheader')).toHaveText(['A', 'Total'])

  const cell = page.getByRole('gridcell').first()
  await cell.tap()
  await expect(cell).toHaveAttribute('data-cursor')
  await cell.tap()
  await expect(field(page, 'x of A')).toBeFocused()

  await field(page, 'Height').tap()
  await button(page, 'Fill').tap()
  await expect(choice(page, 'Gas')).toBeInViewport()
})

test('two fingers pan a plot that they have zoomed', async ({ visit, site }) => {
  const { page } = await visit(site.plain)
  const fingers = await fingersOn(page)
  await button(page, 'Next collision').tap()
  await expect(clock(page)).toHaveText('0.533 s')
  const { x, y, width, height } = await page.locator('.line-plot-area').first().boundingBox()
  const stroke = (...shares) => shares.map((share) => [x + share * width, y + height / 2]) as never
  const shown = async () => (await readAxes(page, 'Energy')).time.map((time) => Number(time.toFixed(1)))

  // The middle half of 2 s, and then a fifth of that later.
  await fingers.drag(stroke(0.3, 0.1), stroke(0.7, 0.9))
  await expect.poll(shown).toEqual([0.5, 1.5])
  await fingers.drag(stroke(0.4, 0.2), stroke(0.9, 0.7))
  await expect.poll(shown).toEqual([0.7, 1.7])
  await expect(clock(page)).toHaveText('0.533 s')
})

test('turning the tablet keeps the run, what is being typed, and each way’s panel size', async ({
  visit,
  site
}) => {
  const app = await visit(site.plain)
  const { page } = app
  const fingers = await fingersOn(page)
  const size = async () => {
    const { width, height } = await sidePanel(page).boundingBox()
    return [width, height].map(Math.round)
  }
  await expect.poll(size).toEqual([820, 320])
  const { y } = await page.getByRole('separator', { name: 'Height of the side panel' }).boundingBox()
  await fingers.drag([
    [400, y + 7],
    [400, y - 73]
  ])
  await expect.poll(size).toEqual([820, 400])

  await button(page, 'Play').tap()
  await field(page, 'Mass').tap()
  await page.keyboard.insertText('2.')
  await app.resize(1180, 820)
  await expect.poll(async () => (await size())[0]).toBe(380)
  await app.resize(820, 1180)
  await expect.poll(size).toEqual([820, 400])
  await expect(field(page, 'Mass')).toBeFocused()
  await expectFields(page, { Mass: '2.' })
  await expect(button(page, 'Pause')).toBeVisible()
})

test('nothing is cut off, or too small for a finger, on a tablet or a Chromebook', async ({
  visit,
  site
}) => {
  const app = await visit(site.plain)
  const { page } = app
  const findSmall = () =>
    [...document.querySelectorAll('.button, .segmented button, .field-box, [role=tab]')]
      .filter(
        (control) => control.checkVisibility() && Math.min(control.clientWidth, control.clientHeight) < 26
      )
      .map((control) => control.ariaLabel ?? control.textContent)
  await button(page, 'Next collision').tap()
  await button(page, 'Keep run').tap()
  await tab(page, 'Runs').tap()
  await choice(page, 'Sweeps').tap()

  for (const [width, height] of [
    [820, 1180],
    [1180, 820],
    [768, 1024],
    [1366, 650]
  ]) {
    await app.resize(width, height)
    for (const tabs of [
      ['Explain', 'Plots'],
      ['Set-up', 'Runs']
    ]) {
      for (const name of tabs) await tab(page, name).tap()
      const what = `${tabs.join(' and ')} at ${width} × ${height}`
      await expect.poll(() => page.evaluate(findCutOff), what).toEqual([])
      expect(await page.evaluate(findSmall), what).toEqual([])
    }
  }
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 } })

  test('a student has room for the questions, and Hand in fits the screen', async ({ visit, site }) => {
    const file = deflateSync(writeExperiment(copyFor(sample(), 'S01'))).toString('base64url')
    const { page } = await visit(`${site.plain}#e1.${file}.end`)
    await expect(field(page, 'Answer 1')).toBeInViewport({ ratio: 1 })
    await button(page, 'Hand in…').tap()
    await expect(button(page, 'Save file…')).toBeVisible()
    const { x, width } = await page.getByRole('dialog').boundingBox()
    expect(x + width).toBeLessThan(390)
    await button(page, 'Close').tap()

    // The results take their room back.
    const height = async () => (await page.getByRole('region', { name: 'Experiment' }).boundingBox()).height
    const sealed = await height()
    await field(page, 'Answer 1').fill(String(textbook(sample(), 'S01')))
    await button(page, 'Check').tap()
    await expect.poll(height).toBeLessThan(sealed - 50)
  })
})
