import { expect, test } from './app'
import { ballAt, button, choice, field, openScene, saved } from './editor'
import { readClipboard, tab } from './panels'

const cell = (page, row, column) => page.locator(`tr[aria-rowindex="${row + 2}"] td`).nth(column)
const columnOf = (page, column) => page.locator(`.balls-table tbody td:nth-child(${column + 1})`)
const [X, VX, MASS] = [1, 3, 8]

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key.replace('Ctrl', 'ControlOrMeta'))
}

test('cells are typed, cleared, copied and filled as in a spreadsheet', async ({ launch }) => {
  const balls = Array.from({ length: 60 }, (_, i) => ballAt(0.05 + 0.06 * i, 1, 0.02, { mass: 1 }))
  const { app, page } = await openScene(launch, { balls })
  await tab(page, 'Balls').click()
  await cell(page, 0, VX).click()
  await press(page, '2 ArrowRight 3 ArrowLeft Ctrl+C ArrowDown Ctrl+V')
  await expect(cell(page, 1, VX)).toHaveText('2')
  expect(await readClipboard(app)).toBe('2')
  await press(page, 'F2 Home 1 ArrowRight 5 Enter 7 Tab 8 Enter 9 Enter ArrowUp Delete')

  await cell(page, 0, MASS).click()
  await press(page, '4 Enter ArrowUp Shift+ArrowDown Shift+ArrowDown Ctrl+D')
  await cell(page, 0, 0).click()
  await press(page, 'Delete')
  await expect(page.getByText('Name of A: This cannot be empty.')).toBeVisible()

  await cell(page, 4, VX).click()
  await press(page, '6')
  await page.mouse.wheel(0, 2000)
  await expect(cell(page, 59, 0)).toBeInViewport()
  await press(page, '1 Enter')

  await page.keyboard.type('fast')
  await tab(page, 'Plots').click()
  await expect(field(page, 'vx of F')).toBeFocused()
  await expect(field(page, 'vx of F')).toHaveAccessibleDescription(/Type a number/)
  await press(page, 'Escape')
  await expect(page.getByRole('grid')).toBeFocused()

  const file = await saved(app)
  expect(file.balls).toHaveLength(60)
  expect(file.balls.slice(0, 6).map(({ velocity = [0, 0], mass }) => [...velocity, mass])).toEqual([
    [2, 3, 4],
    [125, 0, 4],
    [7, 8, 4],
    [0, 0, 1],
    [61, 0, 1],
    [0, 0, 1]
  ])
})

test('Now follows a cradle one collision at a time, and measures from the frame’s ball', async ({
  launch
}) => {
  const balls = [0.5, 1.5, 2, 2.5, 3].map((x, i) => ballAt(x, 1, 0.25, { velocity: [i ? 0 : 1, 0] }))
  const { page } = await openScene(launch, { balls })
  const shown = async (column) =>
    (await columnOf(page, column).allTextContents()).map((text) => Number(text.replace('−', '-')))
  await tab(page, 'Balls').click()
  await choice(page, 'Now').click()
  await press(page, '] ]')
  await expect(page.getByText('just after collision 2')).toBeVisible()
  await expect.poll(() => shown(VX)).toEqual([0, 0, 1, 0, 0])

  await button(page, 'Frame of reference: Lab frame').click()
  await page.getByRole('menuitemcheckbox', { name: 'C’s frame' }).click()
  await expect.poll(() => shown(X)).toEqual([-1, -0.5, 0, 0.5, 1])
  await expect.poll(() => shown(VX)).toEqual([-1, -1, 0, -1, -1])
})
