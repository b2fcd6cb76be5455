import type { Locator } from '@playwright/test'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { App } from '../e2e/app'
import { button, choice, type } from '../e2e/editor'
import { prepareDisplay, step } from './steps'

const IMAGES = join(import.meta.dirname, '../docs/images')
/** In pixels, round a picture of one part of the window. */
const MARGIN = 12

/** Retakes the pictures of the README and the guide, by working the built app as a user would. */
async function takeScreenshots() {
  mkdirSync(IMAGES, { recursive: true })
  const app = await App.launch()
  const { page } = app
  const tab = (name: string) => page.getByRole('tab', { name, exact: true })

  async function take(name: string, area?: Locator) {
    await page.mouse.move(0, 0)
    await page.evaluate('document.activeElement.blur(); document.fonts.ready')
    // The plots and the preview follow a moment behind.
    await page.waitForTimeout(1000)
    const box = await area?.boundingBox()
    const clip = box && {
      x: box.x - MARGIN,
      y: box.y - MARGIN,
      width: box.width + 2 * MARGIN,
      height: box.height + 2 * MARGIN
    }
    await page.screenshot({ path: join(IMAGES, `${name}.png`), clip })
  }
  async function toNextCollision() {
    await button(page, 'Next collision').click()
    await page.getByText('Worked solution').waitFor()
  }
  async function rewind() {
    await button(page, 'Reset').click()
    await tab('Set-up').click()
  }
  const solution = page.getByRole('region', { name: 'Worked solution' })

  try {
    await app.clickMenu('lightTheme')
    await app.resize(1440, 900)
    await take('set-up')

    await button(page, 'Go to a time').click()
    await page.keyboard.type('1.95\n')
    await page.getByRole('timer').getByText('1.950 s').waitFor()
    await rewind()
    await toNextCollision()
    await take('window')

    await app.resize(1439, 1100)
    await choice(page, 'Change of basis').click()
    await take('change-of-basis', solution)
    await choice(page, 'Projection').click()

    await rewind()
    await choice(page, 'Stick').click()
    await toNextCollision()
    await take('sticking', solution)

    await rewind()
    await app.resize(1440, 900)
    await choice(page, 'Bounce').click()
    await page.getByRole('button', { name: /^Solver / }).click()
    await choice(page, 'Frame by frame').click()
    await type(page, { 'Time step': '0.1' })
    await toNextCollision()
    await take('frame-by-frame')
  } finally {
    await app.quit()
  }
}

// The first call only finds a display, and calls this file again on it.
if (process.argv.includes('--on-display')) await takeScreenshots()
else step([...prepareDisplay(), 'tsx build/screenshots.ts --on-display'].join(' '))
