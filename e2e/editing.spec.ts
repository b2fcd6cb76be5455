import { expect, test } from './app'
import { ballAt, button, choice, expectFields, field, isInked, openScene, sceneOf, type } from './editor'
import { clock, goToTime, readLedger } from './plots'

test('number fields take what people type, and say why not', async ({ app: { page } }) => {
  await sceneOf(page).click([1, 0.9])
  await field(page, 'x').click()
  await page.keyboard.press('Tab')
  await expect(button(page, 'Undo')).toBeDisabled()

  await type(page, { y: '0,5', Mass: '1e-3', 'Velocity x': '−3', 'Velocity y': '8/2' })
  await expectFields(page, { y: '0.50', Mass: '0.001', Speed: '5.00', Direction: '126.87' })
  await type(page, { Direction: '90' })
  await expectFields(page, { 'Velocity x': '0.00', 'Velocity y': '5.00' })
  await field(page, 'x').press('ArrowUp')
  await field(page, 'x').press('Shift+ArrowUp')
  await expectFields(page, { x: '1.11' })
  // A value that changes under the focus stays selected, so that typing replaces it.
  await field(page, 'x').press('ArrowUp')
  await expectFields(page, { x: '1.12' })
  await page.keyboard.type('1.11\n')
  await expectFields(page, { x: '1.11' })

  for (const [name, text, reason, kept] of [
    ['Radius', 'big', /Type a number/, '0.20'],
    ['Mass', '-1', /more than 0/, '0.001'],
    ['Radius', '1e-20', /too small for its distance/, '0.20'],
    ['Speed', '1e40', /at most 1×10³⁰ m\/s/, '5.00'],
    ['x', '9', /from 0.2 to 3.8 m/, '1.11'],
    ['With walls', '1.2', /at most 1/, '1.00']
  ]) {
    await type(page, { [name]: text })
    await expect(field(page, name)).toHaveAccessibleDescription(reason)
    await page.keyboard.press('Escape')
    await expectFields(page, { [name]: kept })
  }
})

test('a half-typed value goes to the ball that it was typed for', async ({ app: { page } }) => {
  const scene = sceneOf(page)
  await scene.click([1, 0.9])
  await field(page, 'Mass').click()
  await page.keyboard.type('7')
  await scene.click([3.1, 1.3])
  await expectFields(page, { Mass: '3' })
  await scene.click([1, 0.9])
  await expectFields(page, { Mass: '7' })
})

test('a drag ends just touching, stays in the walls, and Escape cancels it', async ({ app: { page } }) => {
  const scene = sceneOf(page)
  await scene.hold([1, 0.9], [2.8, 1.2])
  await expectFields(page, { x: '2.50', y: '1.20' })
  await page.mouse.move(...(await scene.pixel([-0.1, 2.1])))
  await expectFields(page, { x: '0.20', y: '1.80' })
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await expectFields(page, { x: '1.00', y: '0.90' })
  await expect(button(page, 'Undo')).toBeDisabled()
})

test('a drag of the slider, or an arrow key on it, is one undo step', async ({ app: { page } }) => {
  const slider = page.getByRole('slider', { name: 'Between balls' })
  const { x, y } = await slider.boundingBox()
  await page.mouse.move(x + 2, y + 6)
  await page.mouse.down()
  await page.mouse.move(x - 300, y, { steps: 8 })
  await page.mouse.up()
  await slider.press('ArrowRight')
  for (const value of ['0.01', '0.00']) {
    await expectFields(page, { 'Between balls': value })
    await button(page, 'Undo change restitution').click()
  }
  await expectFields(page, { 'Between balls': '1.00' })

  await page.mouse.move(x + 2, y + 6)
  await page.mouse.down()
  await page.mouse.move(x - 300, y)
  await expectFields(page, { 'Between balls': '0.00' })
  await page.keyboard.press('Escape')
  await page.mouse.move(x - 60, y)
  await page.mouse.up()
  await expectFields(page, { 'Between balls': '1.00' })
})

test('a tooltip gives the key', async ({ app: { page } }) => {
  await sceneOf(page).canvas.hover()
  await button(page, 'Fit').hover()
  await expect(page.getByRole('tooltip').locator('kbd')).toHaveText('F')
  await page.keyboard.press('b')
  await expect(button(page, 'Ball')).toHaveAttribute('aria-pressed', 'true')
})

test('Escape closes a tooltip, and does its own work too', async ({ app }) => {
  const { page } = app
  async function escapeOver(name) {
    await page.mouse.move(300, 300)
    await button(page, name).hover()
    await expect(page.getByRole('tooltip')).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('tooltip')).toBeHidden()
  }
  await type(page, { Mass: 'heavy' })
  await escapeOver('Fit')
  await expectFields(page, { Mass: '1' })
  await button(page, 'Wall').click()
  await escapeOver('Fit')
  await expect(button(page, 'Select')).toHaveAttribute('aria-pressed', 'true')
  await app.clickMenu('shortcuts')
  await escapeOver('Close')
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('1D lines the balls up and hides y', async ({ app: { page } }) => {
  const scene = sceneOf(page)
  await choice(page, '1D').click()
  await expect(page.getByText('The balls now stand on one line.')).toBeVisible()
  await scene.drag([1, 1], [1.5, 1.6])
  await expectFields(page, { x: '1.50', Velocity: '2.00' })
  for (const name of ['y', 'Velocity y', 'Direction', 'Height']) await expect(field(page, name)).toBeHidden()
  await isInked(scene, [1.4, 0.95]).toBe(true)

  // 1 kg at 2 m/s sticks to 3 kg at −1 m/s: 4 kg at −0.25 m/s.
  await choice(page, 'Stick').click()
  await goToTime(page, 1)
  await expect
    .poll(() => readLedger(page))
    .toMatchObject({ Energy: { Kinetic: '0.125' }, Momentum: { Balls: '−1.000' } })
})

test('Wrap around turns gravity off, says so, and is undone with it', async ({ app: { page } }) => {
  await type(page, { 'Gravity (downward)': '9.81' })
  await choice(page, 'Wrap around').click()
  await expect(page.getByText('Gravity is now 0')).toBeVisible()
  await expectFields(page, { 'Gravity (downward)': '0' })
  await page.keyboard.press('ControlOrMeta+Z')
  await expectFields(page, { 'Gravity (downward)': '9.81' })
  await expect(choice(page, 'Walls')).toBeChecked()
})

test('a ball on a periodic edge is drawn, and can be picked, on both sides', async ({ launch }) => {
  const { page, scene } = await openScene(launch, {
    arena: { boundary: 'periodic' },
    balls: [ballAt(0.05, 1, 0.3)]
  })
  await isInked(scene, [3.85, 1]).toBe(true)
  await isInked(scene, [-0.2, 1]).toBe(false)
  await scene.click([3.85, 1])
  await expectFields(page, { x: '0.05' })
})

test('a selected pair explodes with the energy that is typed', async ({ launch }) => {
  const { page, scene } = await openScene(launch, { balls: [ballAt(1.8, 1), ballAt(2.2, 1)] })
  await scene.click([1.7, 1])
  await page.keyboard.down('Shift')
  await scene.click([2.3, 1])
  await page.keyboard.up('Shift')
  await button(page, 'Explode').click()
  await type(page, { Time: '0.2', Energy: '1.5' })
  await goToTime(page, 0.3)
  await expect
    .poll(() => readLedger(page))
    .toMatchObject({ Energy: { Kinetic: '1.500' }, Momentum: { Balls: '0.000, 0.000' } })
  await button(page, 'Remove burst').click()
  await expect(field(page, 'Energy')).toBeHidden()
})

test('a file that starts with overlaps cannot play until it is separated', async ({ launch }) => {
  const { page, scene } = await openScene(launch, { balls: [ballAt(1, 1), ballAt(1.3, 1)] })
  await expect(page.getByRole('alert')).toContainText('A and B overlap')
  await expect(button(page, 'Play')).toBeDisabled()
  await button(page, 'Separate').click()
  await expect(button(page, 'Play')).toBeEnabled()
  await expect(page.getByRole('alert')).toBeHidden()
  await scene.click([1.5, 1])
  await expectFields(page, { x: '1.40', y: '1.00' })
})

test('a wall or a peg can have its own restitution', async ({ launch }) => {
  const { page, scene } = await openScene(launch, {
    balls: [ballAt(1, 1, 0.2, { velocity: [2, 0], mass: 1 })],
    walls: [{ from: [2, 0.5], to: [2, 1.5] }],
    pegs: [{ position: [3, 1], radius: 0.1, restitution: 0.3 }]
  })
  await scene.click([3, 1])
  await expectFields(page, { Restitution: '0.30' })
  await scene.click([2, 1.3])
  await type(page, { Restitution: '0.5' })
  await goToTime(page, 0.5)
  await expect.poll(() => readLedger(page)).toMatchObject({ Energy: { Kinetic: '0.500' } })
})

test('later in a run, a moving ball offers Rewind, and its outline can be dragged', async ({
  app: { page }
}) => {
  const scene = sceneOf(page)
  await goToTime(page, 0.4)
  await isInked(scene, [1.68, 0.86]).toBe(true)
  await scene.drag([1.8, 0.9], [1.8, 0.5])
  await button(page, 'Rewind').click()
  await expect(clock(page)).toHaveText('0.000 s')
  await goToTime(page, 0.4)
  await scene.drag([1, 0.9], [0.6, 0.5])
  await expect(clock(page)).toHaveText('0.000 s')
  await expectFields(page, { x: '0.60', y: '0.50' })
})

test('a crowd is drawn in its colours, and each ball can be picked', async ({ launch }) => {
  const balls = Array.from({ length: 800 }, (_, i) =>
    ballAt(0.05 + 0.1 * (i % 40), 0.05 + 0.1 * Math.floor(i / 40), 0.025, {
      color: i % 2 ? '#123456' : '#abcdef'
    })
  )
  const { page, scene } = await openScene(launch, { balls })
  await expect.poll(() => scene.inkAt([0.15, 0.05])).toEqual([0x12, 0x34, 0x56, 255])
  expect(await scene.inkAt([0.25, 1.95])).toEqual([0xab, 0xcd, 0xef, 255])
  await isInked(scene, [0.2, 0.1]).toBe(false)
  await scene.click([0.25, 0.05])
  await expect(page.getByRole('heading', { name: 'Ball C' })).toBeVisible()
})

test('the wheel zooms at the pointer, and Fit brings the scene back', async ({ app: { page } }) => {
  const scene = sceneOf(page)
  await page.mouse.move(...(await scene.pixel([1, 0.9])))
  await page.mouse.wheel(0, -600)
  await isInked(scene, [0.65, 0.85]).toBe(true)
  await button(page, 'Fit').click()
  await isInked(scene, [0.65, 0.85]).toBe(false)
})

test('Fit finds a ball that has flown out of an open arena', async ({ launch }) => {
  const flyer = ballAt(1, 1, 0.5, { velocity: [18.5, 0] })
  const { page } = await openScene(launch, { arena: { boundary: 'open' }, balls: [flyer] })
  await goToTime(page, 1, '1.0000 s')
  await button(page, 'Fit').click()
  await isInked(sceneOf(page, [20, 2]), [19.3, 0.8]).toBe(true)
})

test('balls that have stuck are drawn with a bar between them', async ({ launch }) => {
  const balls = [ballAt(1, 1, 0.4, { velocity: [1, 0] }), ballAt(3, 1, 0.4, { velocity: [-1, 0] })]
  const { page, scene } = await openScene(launch, { physics: { stick: true }, balls })
  await goToTime(page, 1)
  await expect
    .poll(async () => (await scene.inkAt([1.8, 1]))[3] - (await scene.inkAt([1.3, 1]))[3])
    .toBeGreaterThan(40)
})

test('the context menu adds and deletes a ball', async ({ app: { page } }) => {
  const scene = sceneOf(page)
  await scene.click([2, 0.5], { button: 'right' })
  await page.getByRole('menuitem', { name: 'Add a ball here' }).click()
  await expectFields(page, { x: '2.00', y: '0.50' })
  await scene.click([2, 0.5], { button: 'right' })
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await isInked(scene, [1.9, 0.5]).toBe(false)
})

test('typing notes runs no command, and leaves the run where it is', async ({ app: { page } }) => {
  await goToTime(page, 0.4)
  await page.getByRole('tab', { name: 'Notes' }).click()
  await field(page, 'Title').fill('')
  await page.keyboard.type('<b>A ball</b>, v')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>A ball</b>, v')
  await expect(clock(page)).toHaveText('0.400 s')
})

test('all fits at 1280 × 720, and the panels collapse', async ({ app }) => {
  const { page } = app
  await app.resize(1280, 720)
  const scene = sceneOf(page)
  await scene.click([1, 0.9])
  await expect(page.getByRole('button', { name: /^More/ })).toBeInViewport({ ratio: 1 })
  const width = async () => (await scene.canvas.boundingBox()).width
  const before = await width()
  await app.clickMenu('sidePanel')
  await expect.poll(width).toBeGreaterThan(1270)
  await app.clickMenu('sidePanel')
  await expect.poll(width).toBeCloseTo(before, 0)
})
