import { expect, test } from './app'
import { ballAt, button, openScene } from './editor'
import { readCollisionTable, readFormulas, tab } from './panels'
import { goToTime } from './plots'

test('Explain works out a ball that rolls down a ramp, and its rough landing', async ({ launch }) => {
  const { page, scene } = await openScene(launch, {
    version: 2,
    physics: { spin: true, wallFriction: 0.5, wallRestitution: 0.5, gravity: [0, -10] },
    walls: [{ from: [0.6, 1.6], to: [1.8, 0.7] }],
    balls: [ballAt(1.12, 1.46, 0.2, { mass: 2 })]
  })
  await scene.click([1.06, 1.5])
  await goToTime(page, 0.3)
  await tab(page, 'Explain').click()
  await expect(page.locator('#side').getByText('It rolls without slipping.')).toBeVisible()
  await expect.poll(() => readFormulas(page)).toContain('=4.286m/s2')

  await button(page, 'Next collision').click()
  await expect(page.locator('#side').getByText(/so the surfaces grip/)).toBeVisible()
  expect((await readCollisionTable(page)).A).toHaveProperty(['spin (rad/s)'])
})
