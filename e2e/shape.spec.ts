import { expect, test } from './app'
import { ballAt, openScene, saved, type } from './editor'

test('a row keeps its shape when it is typed to a place, and dropped on a ball', async ({ launch }) => {
  const row = [0.5, 0.9, 1.3].map((x) => ballAt(x, 1))
  const { app, page, scene } = await openScene(launch, { balls: [...row, ballAt(3, 1)] })
  const places = async () => (await saved(app)).balls.flatMap(({ position }) => position)
  await scene.drag([0.1, 1.6], [1.7, 0.4])
  await type(page, { x: '1.5', y: '0.5' })
  expect(await places()).toEqual([1.1, 0.5, 1.5, 0.5, 1.9, 0.5, 3, 1])

  await scene.drag([1.5, 0.55], [3, 0.95])
  const [x, y, ...rest] = await places()
  expect(rest).toEqual([x + 0.4, y, x + 0.8, y, 3, 1].map((value) => expect.closeTo(value, 9)))
  expect(x).toBeGreaterThan(2)
})
