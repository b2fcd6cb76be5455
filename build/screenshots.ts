import type { Locator, Page } from '@playwright/test'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { App } from '../e2e/app'
import { button, choice, field, type } from '../e2e/editor'
import { tab } from '../e2e/panels'
import { keepRun, list } from '../e2e/runs'
import { stepOnDisplay } from './steps'

const IMAGES = join(import.meta.dirname, '../docs/images')
/** In pixels, round a picture of one part of the window. */
const MARGIN = 12

async function take(page: Page, name: string, area?: Locator, margin = MARGIN) {
  await page.mouse.move(0, 0)
  await page.evaluate('document.activeElement.blur(); document.fonts.ready')
  // The plots and the preview follow a moment behind.
  await page.waitForTimeout(1000)
  const box = await area?.boundingBox()
  const clip = box && {
    x: box.x - margin,
    y: box.y - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin
  }
  // Help carries these. Chromium's own WebP is twice the size.
  await sharp(await page.screenshot({ clip }))
    .webp({ lossless: true })
    .toFile(join(IMAGES, `${name}.webp`))
}

/** More patient than the tests' own, since a gas takes a while to get there. */
async function goToTime(page: Page, seconds: number) {
  await button(page, 'Go to a time').click()
  await page.keyboard.type(`${seconds}\n`)
  await page
    .getByRole('timer')
    .getByText(`${seconds.toFixed(3)} s`)
    .waitFor({ timeout: 120_000 })
}

async function studyCollision(app: App) {
  const { page } = app
  async function toNextCollision() {
    await button(page, 'Next collision').click()
    await page.getByText('Worked solution').waitFor()
  }
  async function rewind() {
    await button(page, 'Reset').click()
    await tab(page, 'Set-up').click()
  }
  const solution = page.getByRole('region', { name: 'Worked solution' })

  await take(page, 'set-up')

  await goToTime(page, 1.95)
  await rewind()
  await toNextCollision()
  await take(page, 'window')

  await app.resize(1439, 1100)
  await choice(page, 'Change of basis').click()
  await take(page, 'change-of-basis', solution)
  await choice(page, 'Projection').click()

  await rewind()
  await choice(page, 'Stick').click()
  await toNextCollision()
  await take(page, 'sticking', solution)

  await rewind()
  await app.resize(1440, 900)
  await choice(page, 'Bounce').click()
  await page.getByRole('button', { name: /^Solver / }).click()
  await choice(page, 'Frame by frame').click()
  await type(page, { 'Time step': '0.1' })
  await toNextCollision()
  await take(page, 'frame-by-frame')
}

async function doLab({ page }: App) {
  await choice(page, '1D').click()
  await tab(page, 'Runs').click()
  for (const [index, restitution] of ['1', '0.75', '0.5', '0'].entries()) {
    await type(page, { 'Between balls': restitution })
    await goToTime(page, 1)
    await keepRun(page, `Run ${index + 1}`)
  }
  await button(page, 'Columns').click()
  for (const name of [
    'Velocity before',
    'Total momentum before',
    'Total KE before',
    'Total KE after',
    'Energy lost'
  ])
    await page.getByRole('dialog').getByText(name, { exact: true }).click()
  await page.keyboard.press('Escape')
  await button(page, 'Graph').click()
  await take(page, 'lab-sheet')
  await choice(page, 'Sweeps').click()
  await button(page, 'Run sweep').click()
  await page.getByRole('table', { name: 'Sweep' }).waitFor()
  await take(page, 'sweep', page.locator('#bottom'), 0)

  await button(page, 'Analyse').click()
  await list(page, 'Fit').selectOption('parabola')
  await page.keyboard.press('Escape')
  await page.getByRole('group', { name: 'Fit' }).waitFor()
  await take(page, 'fit', page.locator('#bottom'), 0)
}

async function openExample({ page }: App, title: string) {
  await button(page, 'Examples').click()
  await field(page, 'Search').fill(title)
  await page.getByRole('option', { name: title }).click()
  await field(page, 'Notes').waitFor()
}

async function crumple(app: App) {
  await openExample(app, 'Crumple zone')
  await button(app.page, 'Next collision').click()
  await app.page.locator('.force-figures').waitFor()
  await take(app.page, 'force')
}

async function squeezeGas(app: App) {
  await openExample(app, 'Adiabatic squeeze')
  await goToTime(app.page, 30)
  await take(app.page, 'piston')
}

async function checkCode({ page }: App) {
  await page.getByRole('button', { name: /^Solver / }).click()
  await choice(page, 'Frame by frame').click()
  await list(page, 'Response').selectOption('My code')
  await field(page, 'Your code').click()
  await page.keyboard.press('ControlOrMeta+A')
  await page.keyboard.insertText(readFileSync('test/reference/code/mass-ignored.js', 'utf8'))
  await button(page, 'Check').click()
  await button(page, 'Open this case').waitFor()
  await take(page, 'check', page.locator('#bottom'), 0)
}

/** Retakes the pictures of the README and the guide, by working the built app as a user would. */
async function takeScreenshots() {
  mkdirSync(IMAGES, { recursive: true })
  for (const work of [studyCollision, doLab, crumple, squeezeGas, checkCode]) {
    const app = await App.launch()
    try {
      await app.clickMenu('lightTheme')
      await app.resize(1440, 900)
      await work(app)
    } finally {
      await app.quit()
    }
  }
}

// The first call only finds a display, and calls this file again on it.
if (process.argv.includes('--on-display')) await takeScreenshots()
else stepOnDisplay('tsx build/screenshots.ts --on-display')
