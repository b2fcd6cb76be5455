import { expect, test } from './app'
import { ballAt, isInked, openScene, saved } from './editor'
import { goToTime } from './plots'

test('a ball is spun by its handle and seen to turn, and a pocketed one is gone', async ({ launch }) => {
  const { app, page, scene } = await openScene(launch, {
    version: 2,
    physics: { spin: true },
    balls: [ballAt(1, 1, 0.5), ballAt(2.5, 0.4, 0.1, { velocity: [1, 0] })],
    pockets: [{ position: [3.2, 0.4], radius: 0.2 }]
  })
  await scene.click([1.2, 0.8])
  const [x, y] = await scene.pixel([1, 1])
  const reach = (await scene.pixel([1.5, 1]))[0] - x + 15
  await page.mouse.move(x - reach * Math.SQRT1_2, y - reach * Math.SQRT1_2)
  await page.mouse.down()
  await page.mouse.move(x - reach, y, { steps: 4 })
  await page.mouse.up()
  const { spin } = (await saved(app)).balls[0]
  expect(spin).toBeGreaterThan(0)

  // After some whole turns and a quarter, the wedge has gone from the top to the left.
  const isWedge = (place) => expect.poll(async () => (await scene.inkAt(place))[3] > 170)
  await isWedge([1, 1.45]).toBe(true)
  await goToTime(page, ((2 * Math.ceil(spin) + 0.5) * Math.PI) / spin)
  await isWedge([0.55, 1]).toBe(true)
  await isWedge([1, 1.45]).toBe(false)
  await isInked(scene, [3, 0.34]).toBe(false)
  await expect(page.getByRole('row', { name: /Taken by pockets/ })).toContainText('0.157')
})
