import { expect, test } from './app'
import { ballAt, button, expectFields, field, openScene, saved, type } from './editor'
import { tab } from './panels'
import { list } from './runs'

test('friction, spin, a table and a pocket are set up in the window, and the last choice holds', async ({
  launch
}) => {
  const { app, page, scene } = await openScene(launch, {
    physics: { gravity: [0, -9.81] },
    balls: [ballAt(1, 1)]
  })
  await tab(page, 'Set-up').click()
  await scene.click([1, 1])
  await expect(field(page, 'Spin')).toBeHidden()
  await app.resize(1366, 650)
  await button(page, 'Friction').click()
  await expect(page.getByText('Balls can spin')).toBeInViewport()
  await list(page, 'Situation').selectOption('Rough table')
  await expect(page.getByText('Gravity is now 0: a table is level.').first()).toBeVisible()
  await page.getByText('Balls can spin').click()
  await list(page, 'Shape').selectOption('Disc')
  await type(page, { Spin: '60 rpm', 'Roll y': '5', 'Ball friction': '0.3', 'Table gravity': '1.6' })
  await expect(page.getByText('This has no effect: it holds between two balls')).toBeVisible()

  await button(page, 'Other objects').click()
  await page.getByRole('menu').getByText('Pocket').click()
  await scene.click([3, 1])
  await expectFields(page, { x: '3.00', y: '1.00' })
  await expect(button(page, 'Pocket')).toBeVisible()
  expect(await saved(app)).toMatchObject({
    physics: { gravity: [0, 0], friction: 0.3, spin: true, inertia: 0.5 },
    table: { gravity: 1.6, friction: 0.2 },
    balls: [{ spin: expect.closeTo(2 * Math.PI, 12), roll: [0, 5] }],
    pockets: [{ position: [3, 1] }]
  })

  await list(page, 'Situation').selectOption('Side view')
  await expect(page.getByText('No ball starts with any roll now').first()).toBeVisible()
  await list(page, 'Situation').selectOption('Pool table')
  const { balls, pockets } = await saved(app)
  expect([balls.length, pockets.length]).toEqual([16, 6])
})
