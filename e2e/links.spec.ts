import { expect, test } from './app'
import { ballAt, button, choice, expectFields, field, openScene, saved, type } from './editor'
import { readFormulas, tab } from './panels'
import { clock, readAxes, readLedger, readPlot } from './plots'
import { pick } from './runs'

test('a ballistic pendulum, built with the mouse, swings as high as the textbook says', async ({
  launch
}) => {
  const { app, page, scene } = await openScene(launch, {
    arena: { boundary: 'open' },
    physics: { gravity: [0, -9.81] }
  })
  await button(page, 'Other objects').click()
  await page.getByRole('menuitemcheckbox', { name: /^String/ }).click()
  await scene.drag([2, 1.8], [2, 0.6])
  await expectFields(page, { Length: '1.2' })

  // Pulled aside, it keeps to its arc.
  await scene.drag([2, 0.6], [3, 0.8])
  await expectFields(page, { 'Angle aside': '45' })
  await type(page, { 'Angle aside': '0', Mass: '1.99', Radius: '0.05' })
  await expectFields(page, { 'Height raised': '0' })

  await button(page, 'Ball').click()
  await scene.click([1, 0.6])
  await expect(page.getByRole('heading', { name: 'Ball B' })).toBeVisible()
  await type(page, { Mass: '10 g', Radius: '0.01', 'Velocity x': '200' })
  await choice(page, 'Stick').click()
  expect((await saved(app)).links).toEqual([{ kind: 'string', from: [2, 1.8], to: 'A' }])

  await tab(page, 'Runs').click()
  await choice(page, 'Sweeps').click()
  await pick(page, 'Vary', 'Speed, B')
  await pick(page, 'Result', 'Greatest height, A')
  await type(page, { From: '150', to: '350', Values: '5' })
  await button(page, 'Run sweep').click()
  const graph = page.getByRole('img', { name: 'Greatest height, A against Speed, B' })
  const points = await graph.evaluate(({ chart }) => chart.data.datasets[0].data)
  expect(points.map(({ x }) => x)).toEqual([150, 200, 250, 300, 350])
  // The textbook's bullet lodges at the centre. This one stays on the rim, which can be 6 cm higher or lower.
  for (const { x, y } of points) expect(Math.abs(y - (x / 200) ** 2 / (2 * 9.81))).toBeLessThan(0.06 / 200)
})

test('a spike is made soft, and is then seen slowly, with its area beside Δp', async ({ launch }) => {
  const balls = [ballAt(0.5, 1, 0.3, { velocity: [2, 0], mass: 1 }), ballAt(2.1, 1, 0.3, { mass: 3 })]
  const { app, page, scene } = await openScene(launch, {
    arena: { boundary: 'open' },
    physics: { track: true },
    balls
  })
  await page.getByRole('button', { name: /^Momentum \(/ }).click()
  await page.getByRole('menuitemcheckbox', { name: 'Force' }).click()
  await app.clickMenu('nextCollision')
  await expect(page.locator('.force-mark')).toHaveText(['−3.000 N·s', '3.000 N·s'])

  await button(page, 'Make contact soft').click()
  await type(page, { 'Contact time': '250 ms' })
  await expect(field(page, 'Stiffness')).toHaveValue(/^118\.435/)
  await app.clickMenu('nextCollision')
  // Half a sine: its peak is π/2 times its mean.
  await expect(page.locator('.force-figures dd')).toHaveText([
    '3.000 N·s',
    '3.000 kg·m/s',
    '18.85 N',
    '12.00 N',
    '0.250 s'
  ])
  expect((await readAxes(page, 'Force')).time).toEqual([0.4, 0.85].map((time) => expect.closeTo(time, 6)))
  const curves = await readPlot(page, 'Force')
  expect(curves['On A'].map(({ y }) => 0 - y)).toEqual(curves['On B'].map(({ y }) => y))
  await expect
    .poll(async () => (await readLedger(page)).Energy)
    .toMatchObject({ Kinetic: '0.500', Elastic: '1.500' })
  await tab(page, 'Explain').click()
  await expect.poll(() => readFormulas(page)).toContain('=18.85N')
  // The flat is at x = 1.9. Were A round, its blue would reach past that, into B's orange.
  expect(await scene.inkAt([1.95, 0.94])).toEqual(await scene.inkAt([2.35, 0.94]))
  expect((await scene.inkAt([1.95, 0.94]))[3]).toBeGreaterThan(0)

  await expect(button(page, 'Speed: 0.1×')).toBeVisible()
  await button(page, 'Play').click()
  await expect(button(page, 'Speed: 1×')).toBeVisible()
  await button(page, 'Pause').click()
  await expect(page.locator('.force-figures')).toHaveCount(0)
  expect(parseFloat(await clock(page).textContent())).toBeGreaterThan(0.85)
})
