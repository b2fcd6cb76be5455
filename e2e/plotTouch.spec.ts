import { expect, test } from './app'
import { clock, goToTime, readAxes } from './plots'

test('on a plot, a pinch only zooms, and a tap goes to its time', async ({ app: { page } }) => {
  await goToTime(page, 2)
  const { x, y, width, height } = await page.locator('.line-plot-area').first().boundingBox()
  const session = await page.context().newCDPSession(page)
  const touch = (type, ...shares) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: shares.map((share, id) => ({ id, x: x + share * width, y: y + height / 2 }))
    })

  await touch('touchStart', 0.4)
  await touch('touchStart', 0.4, 0.6)
  for (const half of [0.13, 0.16, 0.2, 0.25]) await touch('touchMove', 0.5 - half, 0.5 + half)
  await touch('touchEnd')
  await expect.poll(async () => (await readAxes(page, 'Energy')).time[0]).toBeGreaterThan(0)
  await expect(clock(page)).toHaveText('2.000 s')

  await touch('touchStart', 0.5)
  await touch('touchEnd')
  await expect(clock(page)).not.toHaveText('2.000 s')
})
