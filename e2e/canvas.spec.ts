import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { ballAt, button, expectFields, field, isInked, openScene } from './editor'
import { exported, readPng, readVideo } from './exports'
import { goToTime } from './plots'

const [RED, GREEN] = [
  [255, 0, 0],
  [0, 160, 0]
]

test('a frame of reference carries the view, in the window, a picture and a video', async ({ launch }) => {
  // So small a ball is a solid dot.
  const { app, page, scene } = await openScene(launch, {
    balls: [
      ballAt(1, 1.5, 0.02, { velocity: [1, 0], color: '#ff0000' }),
      ballAt(3, 0.5, 0.02, { color: '#00a000' })
    ]
  })
  for (const id of ['show.velocities', 'show.values']) await app.clickMenu(id)
  await button(page, 'Frame of reference: Lab frame').click()
  await page.getByRole('menu').getByText('A’s frame').click()
  await goToTime(page, 1)
  await expect.poll(() => scene.inkAt([2, 0.5])).toEqual([...GREEN, 255])
  expect(await scene.inkAt([1, 1.5])).toEqual([...RED, 255])
  await isInked(scene, [2, 1.5]).toBe(false)

  // The arena has slid 1 m back, so the picture reaches from −1 m to B's start, at 3 m: A is in its middle.
  const picture = readPng(readFileSync(await exported(app, 'picture', 'scene.png', {})))
  const { left, right } = picture.find(RED)
  expect(left).toBeLessThan(1200)
  expect(right).toBeGreaterThan(1200)

  const video = readVideo(await exported(app, 'video', 'run.mp4', { Until: 1, Speed: 4, Size: '720' }))
  const [first, last] = [0, video.frames - 1].map(video.frame)
  expect(Math.abs(last.find(RED, 70).left - first.find(RED, 70).left)).toBeLessThan(3)
  expect(first.find(GREEN, 60).left - last.find(GREEN, 60).left).toBeGreaterThan(100)

  await scene.click([2, 0.5])
  await expectFields(page, { x: '3.00', y: '0.50' })
})

test('Set-up says when its values are not the present ones, and no field moves for it', async ({
  app: { page }
}) => {
  const flag = page.getByText('at the start, not now')
  const place = await field(page, 'x').boundingBox()
  await expect(flag).toBeHidden()
  await goToTime(page, 0.3)
  await expect(flag).toBeVisible()
  expect(await field(page, 'x').boundingBox()).toEqual(place)
})

test('the hint for a scene with no balls is clear of the arena', async ({ launch }) => {
  const { page, scene } = await openScene(launch, { balls: [], walls: [{ from: [0, 1], to: [4, 1] }] })
  const hint = await page.getByText('Choose Ball').boundingBox()
  expect(hint.y + hint.height).toBeLessThan((await scene.pixel([2, 2]))[1])
})
