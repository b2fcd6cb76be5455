import { expect, test } from './app'
import { fingersOn, type Pixel } from './fingers'
import { clock, goToTime, readAxes } from './plots'

test('on a plot, a pinch only zooms, and a tap goes to its time', async ({ app: { page } }) => {
  await goToTime(page, 2)
  const { x, y, width, height } = await page.locator('.line-plot-area').first().boundingBox()
  const fingers = await fingersOn(page)
  const at = (share): Pixel => [x + share * width, y + height / 2]

  await fingers.down(at(0.4))
  await fingers.drag([at(0.4), at(0.25)], [at(0.6), at(0.75)])
  await expect.poll(async () => (await readAxes(page, 'Energy')).time[0]).toBeGreaterThan(0)
  await expect(clock(page)).toHaveText('2.000 s')

  await fingers.down(at(0.5))
  await fingers.lift()
  await expect(clock(page)).not.toHaveText('2.000 s')
})
