import { readFileSync } from 'node:fs'
import { gas } from '../bench/scenes'
import { expect, test } from './app'
import { awkward, exported, firstPicture, FORMULA, MARKUP, readPdf, readPng, readVideo } from './exports'
import { goToTime } from './plots'
import { openExperiment, withPhysics } from './playing'

// The light theme's first two balls, and its walls.
const [BLUE, ORANGE, WALL] = [
  [0x00, 0x72, 0xb2],
  [0xd5, 0x5e, 0x00],
  [0x30, 0x3a, 0x52]
]
const LABEL = [0x62, 0x6c, 0x83]
const WHITE = [255, 255, 255, 255]

async function openInTheDark(launch, experiment) {
  const opened = await openExperiment(launch, experiment)
  await opened.app.clickMenu('darkTheme')
  await expect(opened.page.locator('html')).toHaveAttribute('data-theme', 'dark')
  return opened
}

test('the scene and a plot are printed on white in the dark theme, to a file or the clipboard', async ({
  launch
}) => {
  const { app, page } = await openInTheDark(launch, awkward)
  await goToTime(page, 0.8)
  const scene = readPng(readFileSync(await exported(app, 'picture', 'scene.png', {})))
  expect(scene.width).toBe(2400)
  expect(scene.at(0, scene.height - 1)).toEqual(WHITE)
  for (const color of [BLUE, ORANGE, WALL]) expect(scene.find(color).count).toBeGreaterThan(2000)

  const file = await exported(app, 'picture', 'energy.png', { 'a plot': 'Energy against time' })
  const plot = readPng(readFileSync(file))
  expect(plot.width).toBe(2400)
  expect(plot.at(plot.width - 1, plot.height - 1)).toEqual(WHITE)
  // The light ball's line rises from 2 J to 2.72 J, and the heavy one's falls from 1.5 J to 0.78 J.
  const [light, heavy] = [BLUE, ORANGE].map((color) => plot.find(color))
  expect(Math.min(light.count, heavy.count)).toBeGreaterThan(2000)
  expect(heavy.bottom).toBeGreaterThan(light.bottom)

  await page.getByRole('img', { name: 'Energy against time' }).click({ button: 'right' })
  await page.getByRole('dialog').getByRole('button', { name: 'Copy' }).click()
  await expect(page.getByText('Copied.')).toBeVisible()
  await page.evaluate(() =>
    addEventListener('paste', (event) => (window.pasted = event.clipboardData.files[0]))
  )
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
  await page.waitForFunction(() => window.pasted)
  const pasted = await page.evaluate(async () => (await window.pasted.bytes()).toBase64())
  expect(readPng(Buffer.from(pasted, 'base64')).find(BLUE)).toEqual(light)
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
})

test('a video has each frame at its simulated time', async ({ launch }) => {
  // So small a ball is a solid dot.
  const red = { name: FORMULA, position: [0.5, 1], velocity: [1, 0], radius: 0.015, color: '#ff0000' }
  const { app } = await openInTheDark(launch, { ...awkward, balls: [red] })
  for (const id of ['show.velocities', 'show.values']) await app.clickMenu(id)
  const fields = { Until: 2, From: 1, Speed: 0.5, Size: '720' }
  const video = readVideo(await exported(app, 'video', 'run.mp4', fields))
  expect(video).toMatchObject({ width: 1280, height: 720, frames: 60, seconds: expect.closeTo(2, 3) })

  const [first, middle] = [0, 30].map(video.frame)
  expect(Math.min(...first.at(5, 715))).toBeGreaterThan(245)
  // Scans the line that the ball runs along, for the two walls and for the ball.
  function ballAt(frame) {
    const y = frame.find([255, 0, 0], 70).bottom - 3
    const row = Array.from({ length: frame.width }, (_, x) => frame.at(x, y))
    const middleOf = (is) => (row.findIndex(is) + row.findLastIndex(is)) / 2
    const isWall = ([r, g, b]) => r + g + b < 350 && r < 110
    const [left, right] = [row.findIndex(isWall), row.findLastIndex(isWall)]
    return (4 * (middleOf(([r, g]) => r > 180 && g < 90) - left)) / (right - left)
  }
  expect(Math.abs(ballAt(first) - 1.5)).toBeLessThan(0.008)
  expect(Math.abs(ballAt(middle) - 2)).toBeLessThan(0.008)
})

test('a lab report has the notes, the set-up and the collision’s numbers, with names as text', async ({
  launch
}) => {
  const { app, page } = await openInTheDark(launch, { ...awkward, notes: 'Αβγ <script>alert(1)</script>' })
  await goToTime(page, 1)
  const pages = readPdf(await exported(app, 'report', 'report.pdf', { 'Your name': 'Group 4' }))
  const text = pages.join('\n')
  for (const words of ['Blow <i>one</i>', 'Group 4', 'Αβγ <script>alert(1)</script>', 'Energy against time'])
    expect(text).toContain(words)
  expect(text).toMatch(/=1\+1 +1 +0\.2 +1 +0\.9 +2 +0\n/)
  expect(text).toMatch(/<b>x<\/b> +3 +0\.3 +3 +1\.2 +−1 +0\n/)
  expect(text).toContain(`${FORMULA} with ${MARKUP} at 0.533 s, e = 1`)
  expect(text).toMatch(/v \(m\/s\) +2\.000, 0\.000 +−0\.880, −2\.160/)
  expect(text).toMatch(/Given to walls +0\.000, 0\.000 +0\.000, −4\.320/)
  expect(text).not.toMatch(/The first \d+ of|Hide results/)
  expect(pages.at(-1)).toContain(`Page ${pages.length} of ${pages.length}`)
  await expect(page.getByRole('timer', { name: 'Time' })).toHaveText('1.000 s')
})

test('in a report of a track, the walls end above the axis’s labels', async ({ launch }) => {
  const balls = awkward.balls.map((ball) => ({ ...ball, position: [ball.position[0], 1] }))
  const { app } = await openExperiment(launch, withPhysics({ track: true }, { ...awkward, balls }))
  const scene = firstPicture(await exported(app, 'report', 'report.pdf', {}))
  const [walls, labels] = [scene.find(WALL, 2), scene.find(LABEL, 2)]
  expect(walls.count).toBeGreaterThan(2000)
  // A digit is 9 pixels of the layout tall, and the picture has 3 to each.
  expect(labels.bottom - walls.bottom).toBeGreaterThan(27)
})

test('a report of 10,000 balls is short, and says what it leaves out', async ({ launch }) => {
  const { app } = await openExperiment(launch, gas(10_000))
  const pages = readPdf(await exported(app, 'report', 'report.pdf', { Until: 0.5 }))
  expect(pages.length).toBeLessThanOrEqual(4)
  expect(pages.join()).toContain('The first 8 of 10,000 balls.')
  expect(pages.join()).toMatch(/The first 10 of [\d,]+ collisions\./)
})

test('hidden results stay out of every export', async ({ launch }) => {
  const { app } = await openExperiment(launch, {
    ...awkward,
    notes: 'Predict.\nAnswer: 0.880 m/s',
    view: { hideResults: true, simple: false }
  })
  for (const kind of ['samples', 'collisions', 'trajectory', 'video'])
    await expect.poll(() => app.menuItem(`export.${kind}`)).toMatchObject({ enabled: false })
  const text = readPdf(await exported(app, 'report', 'worksheet.pdf', {})).join()
  expect(text).toMatch(/Predict\.\s+Set-up/)
  expect(text).not.toMatch(/Collision|0\.880/)
})
