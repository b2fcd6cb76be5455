import { expect, test } from './app'
import { button, choice, expectFields, field, saved, sceneOf, type } from './editor'
import { fileWith, readClipboard, tab } from './panels'

const unfold = (page, title) => page.getByRole('button', { name: new RegExp(`^${title} `) }).click()
const tick = (page, label) => page.getByText(label, { exact: true }).click()
const rowsOf = (page) =>
  page
    .getByRole('grid', { name: 'Balls' })
    .locator('tr[aria-rowindex]')
    .evaluateAll((rows) => rows.slice(1).map((row) => [...row.cells].map((cell) => cell.textContent)))

test('the Set-up panel writes the keys that a drag cannot', async ({ app }) => {
  const { page } = app
  for (const title of ['Details', 'More']) await unfold(page, title)
  await type(page, { Name: 'Cue', Colour: '#AA0033', Kind: 'light', Restitution: '0.5' })
  await expect(page.getByText('Cue has its own, 0.5.')).toBeVisible()
  await type(page, { 'Left edge': '-0.5', 'Gravity (rightward)': '2', Density: '7' })
  await page.getByRole('combobox', { name: 'Stop' }).selectOption('After a collision')
  await type(page, { 'Collisions between balls': '3' })

  await app.clickMenu('selectAll')
  await expect(field(page, 'Mass')).toHaveAttribute('placeholder', 'Mixed')
  await type(page, { Mass: '2', 'Velocity y': '1' })
  await button(page, 'Join').click()
  await expect(page.getByRole('heading', { name: 'Joined: Cue and B' })).toBeVisible()
  await tick(page, 'Simple view, for beginners')
  await expect(tab(page, 'Log')).toBeHidden()

  expect(await saved(app)).toMatchObject({
    arena: { origin: [-0.5, 0] },
    physics: { gravity: [2, 0], density: 7 },
    stop: { collisions: 3 },
    view: { simple: true },
    joined: [['Cue', 'B']],
    balls: [
      { name: 'Cue', color: '#aa0033', kind: 'light', restitution: 0.5, mass: 2, velocity: [2, 1] },
      { name: 'B', mass: 2, velocity: [-1, 1] }
    ]
  })
})

test('a wall’s ends and a peg’s place can be typed', async ({ launch }) => {
  const app = await launch(
    fileWith({ walls: [{ from: [1, 0.5], to: [1, 1.5] }], pegs: [{ position: [3, 1], radius: 0.1 }] })
  )
  const { page } = app
  await sceneOf(page).click([1, 1.2])
  await type(page, { 'To x': '2', Name: 'Ramp' })
  await sceneOf(page).click([3, 1])
  await type(page, { y: '0.4', Radius: '0.25' })
  expect(await saved(app)).toMatchObject({
    walls: [{ name: 'Ramp', from: [1, 0.5], to: [2, 1.5] }],
    pegs: [{ position: [3, 0.4], radius: 0.25 }]
  })
})

test('a solver’s setting adjusts what it rules out, in one undo step', async ({ app: { page } }) => {
  await type(page, { 'Between balls': '0.5' })
  await choice(page, 'Stick').click()
  await unfold(page, 'Solver')
  await choice(page, 'Frame by frame').click()
  await expect(page.getByText('Balls now bounce')).toBeVisible()
  await page.getByRole('combobox', { name: 'Response' }).selectOption('Plain reflection')
  await expect(page.getByText('Every restitution is now 1')).toBeVisible()
  await expectFields(page, { 'Between balls': '1.00' })
  await page.getByRole('slider', { name: 'With walls' }).press('ArrowLeft')
  await expect(page.getByText('The response is now an impulse')).toBeVisible()

  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+Z')
  await expect(choice(page, 'Exact')).toBeChecked()
  await expect(choice(page, 'Stick')).toBeChecked()
})

test('a position outside the arena offers to grow it, from the keyboard', async ({ app: { page } }) => {
  await type(page, { x: '9' })
  await page.keyboard.press('Tab')
  await expect(button(page, 'Grow the arena')).toBeFocused()
  await page.keyboard.press('Enter')
  await expectFields(page, { x: '9.0', Width: '10' })
  await page.keyboard.press('ControlOrMeta+Z')
  await expectFields(page, { x: '1.00', Width: '4' })
})

test('the Balls table is edited like a spreadsheet, and shows the present values', async ({ app }) => {
  const { page } = app
  await tab(page, 'Balls').click()
  await page.keyboard.press('Tab')
  await expect(page.getByRole('grid')).toBeFocused()
  for (const text of ['=A', '1.5']) {
    await page.keyboard.type(text)
    await page.keyboard.press('Tab')
  }
  await page.keyboard.press('ArrowRight')
  await page.keyboard.type('-3\nfast\n')
  await expect(page.getByText('vx of B: Type a number')).toBeVisible()
  await page.keyboard.press('Escape')
  expect(await rowsOf(page)).toEqual([
    ['=A', '1.50', '0.90', '−3', '0', '3', '180', '0.20', '1', '−3.000', '0.000', '4.500'],
    ['B', '3.00', '1.20', '−1', '0', '1', '180', '0.30', '3', '−3.000', '0.000', '1.500'],
    ['Total', '', '', '', '', '', '', '', '4.000', '−6.000', '0.000', '6.000']
  ])
  await expect(page.getByRole('heading', { name: 'Ball B' })).toBeVisible()

  await choice(page, 'Now').click()
  await button(page, 'Next collision').click()
  await expect.poll(async () => (await rowsOf(page))[0].slice(1, 4)).toEqual(['0.200', '0.900', '3.000'])
  await page.locator('#bottom').getByRole('button', { name: 'Copy table' }).click()
  await expect
    .poll(() => readClipboard(app))
    .toMatch(/^Name\tx \(m\).*\n"'=A"\t.*\nB\t.*\nTotal\t+4\t0\t0\t6\n$/)
})

test('one key typed into a cell is saved with the rest', async ({ app }) => {
  await tab(app.page, 'Balls').click()
  await app.page.getByRole('rowheader', { name: 'B' }).click()
  await app.page.keyboard.press('Z')
  expect((await saved(app)).balls[1].name).toBe('Z')
})

test('the Balls table reaches the last of 100,000 balls with a screenful of rows', async ({ launch }) => {
  const balls = Array.from({ length: 100_000 }, (_, i) => ({
    position: [0.005 + 0.008 * (i % 500), 0.005 + 0.008 * Math.floor(i / 500)],
    velocity: [1, 0],
    radius: 0.001,
    mass: 2
  }))
  const { page } = await launch(fileWith({ balls }))
  await tab(page, 'Balls').click()
  await page.getByRole('grid').press('End')
  await expect(page.locator('tr[aria-rowindex="100001"]')).toBeInViewport()
  await page.keyboard.type('Last\n')
  await expect(page.getByRole('rowheader', { name: 'Last' })).toBeVisible()
  const rows = await rowsOf(page)
  expect(rows.length).toBeLessThan(30)
  expect(rows.at(-1).slice(-4)).toEqual(['200000', '200000', '0.000', '100000'])
})

test('the theme, the type size and the layout are remembered', async ({ app }) => {
  const { page } = app
  await tab(page, 'Notes').click()
  await page.getByRole('separator', { name: 'Width of the side panel' }).press('ArrowLeft')
  const width = async (page) => (await page.locator('#side').boundingBox()).width
  await expect.poll(() => width(page)).toBeGreaterThan(400)
  const widened = await width(page)
  for (const id of ['darkTheme', 'bottomPanel']) await app.clickMenu(id)
  await expect(tab(page, 'Plots')).toBeHidden()

  const second = await app.restart()
  await expect(second.page.locator('body')).toHaveCSS('background-color', 'rgb(24, 27, 35)')
  await expect(tab(second.page, 'Notes')).toHaveAttribute('aria-selected', 'true')
  await expect(tab(second.page, 'Plots')).toBeHidden()
  expect(await width(second.page)).toBeCloseTo(widened, 0)
  await second.clickMenu('bottomPanel')
  await expect(tab(second.page, 'Plots')).toBeVisible()
  await second.clickMenu('largeType')
  await second.page.waitForFunction(() => devicePixelRatio === 1.25)

  const third = await second.restart()
  await third.page.waitForFunction(() => devicePixelRatio === 1.25)
})

test('F6 goes round the window, and ? lists the keys', async ({ app: { page } }) => {
  const stops = [
    sceneOf(page).canvas,
    button(page, 'Play'),
    tab(page, 'Plots'),
    tab(page, 'Set-up'),
    button(page, 'Select')
  ]
  await expect(button(page, 'Play')).toBeEnabled()
  for (const stop of stops) {
    await page.keyboard.press('F6')
    await expect(stop).toBeFocused()
  }
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Next collision]')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('no two commands share a key', async ({ app }) => {
  await expect.poll(() => app.menuItem('shortcuts')).toBeTruthy()
  const keys = await app.electron.evaluate(() =>
    globalThis
      .menuOf(1)
      .items.flatMap(({ submenu }) => submenu.items.flatMap((item) => item.accelerator ?? []))
  )
  expect(keys).toContain('Space')
  expect(keys.filter((key, place) => keys.indexOf(key) !== place)).toEqual([])
})
