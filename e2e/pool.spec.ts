import { framing, toScreen } from '../src/renderer/state/view/camera'
import { expect, test } from './app'
import { button, expectFields, field, type } from './editor'
import { overhearWorker } from './playing'
import { goToTime } from './plots'

const TABLE = { min: [-0.14, -0.635], max: [2.12, 0.635] }

const canvasWords = (page) =>
  page.evaluate(() => globalThis.Konva.stages[0].find('Text').map((node) => node.text()))

test('a draw shot, built and played with the mouse, brings the cue ball back', async ({ app }) => {
  const { page } = app
  const lastReport = await overhearWorker(page)
  await page.getByRole('button', { name: /^Friction/ }).click()
  await page.getByRole('combobox', { name: 'Situation' }).selectOption('Pool table')

  async function drag(...places) {
    const box = await page.getByRole('application', { name: 'Scene' }).boundingBox()
    const camera = framing(box, TABLE)
    const [from, to] = places.map((place) => toScreen(camera, place))
    await page.mouse.move(box.x + from.x, box.y + from.y)
    await page.mouse.down()
    await page.mouse.move(box.x + to.x, box.y + to.y, { steps: 4 })
    await page.mouse.up()
  }
  // The first ball of the rack, and the cue ball in line with it.
  await drag([1.485, 0], [0.8, 0.3])
  await drag([0.495, 0], [0.5, 0.3])

  const picture = page.getByRole('img', { name: 'Where the tip meets the ball' })
  await picture.hover()
  const { x, y, width, height } = await picture.boundingBox()
  await page.mouse.down()
  await page.mouse.move(x + width / 2, y + height, { steps: 4 })
  await page.mouse.up()
  await expectFields(page, { 'Tip right': '0.00', 'Tip up': '−0.50' })
  await app.clickMenu('undo')
  await expectFields(page, { 'Tip up': '0.00' })
  await app.clickMenu('redo')

  // The ghost goes from a full hit to a miss in 120 pixels, so 60 shift it by a radius, 0.243 m away: 6.7°.
  const { x: left, y: top, ...size } = await page.getByRole('application', { name: 'Scene' }).boundingBox()
  const ghost = toScreen(framing(size, TABLE), [0.74, 0.3])
  await expect(async () => {
    await page.mouse.move(left + ghost.x, top + ghost.y, { steps: 2 })
    expect(await canvasWords(page)).toContain('Drag sideways for a fine aim')
  }).toPass()
  await page.mouse.down()
  await page.mouse.move(left + ghost.x, top + ghost.y - 60, { steps: 4 })
  await page.mouse.up()
  await expect(field(page, 'Aim')).toHaveValue(/^6\.7/)
  await app.clickMenu('undo')
  await expectFields(page, { Aim: '0' })

  // Its arrow is 0.06 s long, so this halves the speed.
  await drag([0.86, 0.3], [0.68, 0.3])
  await expect(field(page, 'Shot speed')).toHaveValue(/^3(\.0*)?$/)
  await expectFields(page, { 'Tip up': '−0.50' })

  await button(page, 'Play').click()
  await expect.poll(async () => (await lastReport()).time).toBeGreaterThan(0.6)
  await button(page, 'Pause').click()
  await goToTime(page, 0.6)
  await expect.poll(async () => (await lastReport()).time).toBe(0.6)
  const [cueX, cueY, cueSpeed] = (await lastReport()).balls
  expect(cueX).toBeLessThan(0.6)
  expect(cueY).toBeCloseTo(0.3, 6)
  expect(cueSpeed).toBeLessThan(-0.5)

  await type(page, { 'Tip right': '0.2' })
  await expect(page.getByText('miscues')).toBeVisible()
})
