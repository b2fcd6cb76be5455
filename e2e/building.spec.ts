import { expect, test } from './app'
import {
  ballAt,
  button,
  choice,
  expectFields,
  field,
  isInked,
  openScene,
  saved,
  sceneOf,
  type
} from './editor'
import { fingersOn, type Stroke } from './fingers'
import { goToTime } from './plots'
import { holdCalls } from './workers'

const near = (value, digits = 9) => expect.closeTo(value, digits)

async function keys(page, names: string) {
  for (const name of names.split(' ')) await page.keyboard.press(name)
}

/** Makes the playhead's instant the set-up, to read it in full. */
async function present(app) {
  await app.clickMenu('startFromHere')
  await expect(button(app.page, 'Undo start from here')).toBeVisible()
  return saved(app)
}

test('with no mouse: on a track, 2.4 kg at 1.3 m/s hits 4.8 kg at rest', async ({ app }) => {
  const { page } = app
  async function tabTo(target) {
    for (let i = 0; i < 80 && !(await target.evaluate((node) => node === document.activeElement)); i++) {
      await page.keyboard.press('Tab')
    }
    await expect(target).toBeFocused()
  }
  async function enter(name, text) {
    await tabTo(field(page, name))
    await page.keyboard.type(`${text}\n`)
  }

  await keys(page, 'ControlOrMeta+A Delete')
  await tabTo(choice(page, '1D').or(choice(page, '2D')).and(page.locator('[tabindex="0"]')).first())
  await keys(page, 'ArrowLeft Enter')
  await expect(choice(page, '1D')).toBeChecked()
  await keys(page, 'b Shift+ArrowLeft Enter Enter')
  await expect(field(page, 'x')).toBeFocused()
  await enter('Velocity', '1.3')
  await enter('Mass', '2.4')
  await keys(page, 'Escape b Shift+ArrowRight Shift+ArrowRight Enter Enter')
  await expect(page.getByRole('heading', { name: 'Ball B' })).toBeVisible()
  await enter('Mass', '4.8')
  await keys(page, 'Escape ]')
  await expect(page.getByRole('timer')).not.toHaveText(/^0\.0+ s/)
  await keys(page, 'ControlOrMeta+Enter')
  await expect(button(page, 'Undo start from here')).toBeVisible()
  const { balls } = await saved(app)
  expect(balls.map(({ velocity }) => velocity[0])).toEqual([near(-0.433, 3), near(0.867, 3)])
})

test('0.5 kg at (0.5, 0.5) m/s sticks to 1.5 kg at rest', async ({ app }) => {
  const { page } = app
  const scene = sceneOf(page)
  await scene.drag([0.3, 0.3], [3.7, 1.8])
  await page.keyboard.press('Delete')
  await button(page, 'Ball').click()
  await scene.drag([1.01, 0.49], [1.155, 0.645])
  await expectFields(page, { x: '1.00', y: '0.50', 'Velocity x': '0.50', 'Velocity y': '0.50' })
  await type(page, { Mass: '0.5' })

  await button(page, 'Ball').hover()
  await page.mouse.down()
  await page.mouse.move(...(await scene.pixel([1.61, 1.09])), { steps: 5 })
  await page.mouse.up()
  await expectFields(page, { x: '1.60', y: '1.10' })
  await type(page, { Mass: '1.5' })
  await choice(page, 'Stick').click()
  await goToTime(page, 1)
  const { balls, joined } = await present(app)
  expect(balls.map(({ velocity }) => velocity)).toEqual(Array(2).fill([near(0.125), near(0.125)]))
  expect(joined).toEqual([['A', 'B']])
})

test('a ramp, pegs and a fill run under gravity', async ({ app }) => {
  const { page } = app
  const scene = sceneOf(page)
  await keys(page, 'ControlOrMeta+A Delete')
  await button(page, 'Wall').click()
  await scene.drag([0, 1.4], [2, 1])
  await button(page, 'Peg').click()
  await scene.click([3.6, 0.5])
  await button(page, 'Fill').click()
  await scene.drag([2, 0.3], [3.2, 0.8])
  await choice(page, 'Pegs').click()
  await type(page, { 'Radius of each': '0.02', Gap: '0.2' })
  await button(page, 'Add pegs').click()
  await expect(page.getByText(/Added \d+ pegs/)).toBeVisible()

  await button(page, 'Fill').click()
  await scene.drag([0.2, 1.5], [1.2, 1.9])
  await choice(page, 'Lattice').click()
  await type(page, { 'Radius of each': '0.05', Gap: '0', Count: '500' })
  await button(page, 'Add balls').click()
  await expect(page.getByRole('alert')).toContainText('500 balls do not fit here. 40 would')
  await type(page, { Count: '20' })
  await button(page, 'Add balls').click()
  await expect(page.getByText('Added 20 balls')).toBeVisible()
  await type(page, { 'Gravity (downward)': '9.81', 'With walls': '0.3', 'Between balls': '0.3' })

  await goToTime(page, 4)
  const { balls, walls, pegs } = await present(app)
  expect(walls).toEqual([{ from: [0, 1.4], to: [2, 1] }])
  expect(pegs.length).toBeGreaterThan(5)
  expect(balls.filter(({ position: [, y] }) => y > 0.049 && y < 0.95)).toHaveLength(20)
  await expect(button(page, 'Play')).toBeEnabled()
})

test('the preview follows every edit, and so does the run', async ({ app }) => {
  const { page } = app
  const scene = sceneOf(page)
  // A's ghost stands at (2.07, 0.9), and B's at (2.47, 1.2).
  await isInked(scene, [2, 0.8]).toBe(true)
  await button(page, 'Play').click()
  await expect(page.getByRole('timer')).toHaveText(/^[1-9]/)
  // Slowly, or A may be back over its outline by the time that is pressed.
  await keys(page, '< < < <')

  // From x = 0.4 they meet at 11/15 s, with A at x = 1.87 and the same normal.
  await scene.drag([1, 0.9], [0.4, 0.9])
  await isInked(scene, [1.75, 0.82]).toBe(true)
  await isInked(scene, [2.15, 0.77]).toBe(false)
  await page.keyboard.press(']')
  await expect(page.getByRole('timer')).toHaveText('0.73333 s')
  expect((await present(app)).balls[0].velocity).toEqual([near(-0.88), near(-2.16)])
})

test('retyping the values of a freely dragged ball changes nothing', async ({ app }) => {
  const { page } = app
  const scene = sceneOf(page)
  await button(page, 'Snap').click()
  await scene.drag([1.6, 0.9], [1.5317, 1.1234])
  await scene.drag([1, 0.9], [0.8765, 0.4321])
  const dragged = await saved(app)
  const names = ['x', 'y', 'Velocity x', 'Velocity y']
  const shown = await Promise.all(names.map(async (name) => [name, await field(page, name).inputValue()]))
  await type(page, Object.fromEntries(names.map((name) => [name, '0.5'])))
  await type(page, Object.fromEntries(shown))
  expect(await saved(app)).toEqual(dragged)
})

test('objects are copied into another experiment, and duplicated there', async ({ app }) => {
  const { page } = app
  await keys(page, 'ControlOrMeta+A ControlOrMeta+C')
  await app.clickMenu('new')
  await expect(page.getByText('Choose Ball')).toBeVisible()
  await keys(page, 'ControlOrMeta+V')
  await expect(button(page, 'Undo paste')).toBeVisible()
  await keys(page, 'ControlOrMeta+D')
  const { balls } = await saved(app)
  expect(balls.map(({ name, mass }) => [name, mass])).toEqual([
    ['A', 1],
    ['B', 3],
    ['C', 1],
    ['D', 3]
  ])
  expect(balls[0].position).toEqual([1, 0.9])
  await expect(button(page, 'Play')).toBeEnabled()
})

test('Separate works on a heap in the background, and can be cancelled', async ({ launch }) => {
  const { page } = await openScene(launch, { balls: Array(40_000).fill(ballAt(2, 1, 0.0065)) })
  const release = await holdCalls(page, 'edit')
  await button(page, 'Separate').click()
  await expect(page.getByRole('progressbar', { name: 'Separate' })).toBeVisible()
  await button(page, 'Cancel').click()
  await release()
  await expect(button(page, 'Undo')).toBeDisabled()
  await button(page, 'Separate').click()
  await expect(button(page, 'Undo separate')).toBeVisible({ timeout: 60_000 })
  await expect(button(page, 'Play')).toBeEnabled()
})

test('thousands of balls are moved together by a worker', async ({ launch }) => {
  const balls = Array.from({ length: 3000 }, (_, i) =>
    ballAt(0.5 + 0.02 * (i % 60), 0.5 + 0.02 * Math.floor(i / 60), 0.01)
  )
  const { app, page, scene } = await openScene(launch, { balls })
  await page.keyboard.press('ControlOrMeta+A')
  await scene.drag([0.5, 0.5], [2.5, 0.7])
  await expect(button(page, 'Undo move')).toBeVisible()
  expect((await saved(app)).balls.at(-1).position).toEqual([3.68, 1.68])
})

test('a finger drags a ball, and two pinch the view', async ({ app: { page } }) => {
  const scene = sceneOf(page)
  const fingers = await fingersOn(page)
  const stroke = async (from, to): Promise<Stroke> => [await scene.pixel(from), await scene.pixel(to)]
  await fingers.drag(await stroke([1, 0.9], [1.5, 0.5]))
  await expectFields(page, { x: '1.50', y: '0.50' })
  await fingers.drag(await stroke([1.4, 0.5], [1.1, 0.5]), await stroke([1.6, 0.5], [1.9, 0.5]))
  await isInked(scene, [0.85, 0.6]).toBe(true)
  await expectFields(page, { x: '1.50', y: '0.50' })
})

test('the simple view offers only Select, Ball and Measure', async ({ launch }) => {
  const { page } = await openScene(launch, { view: { simple: true } })
  await expect(button(page, 'Measure')).toBeVisible()
  await expect(button(page, 'Wall')).toBeHidden()
  await page.keyboard.press('w')
  await expect(button(page, 'Select')).toHaveAttribute('aria-pressed', 'true')
})
