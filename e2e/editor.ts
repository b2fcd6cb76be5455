import { expect, test, type Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { framing, toScreen } from '../src/renderer/state/view/camera'
import { fileWith } from './panels'

type Place = [x: number, y: number]

/** Works the canvas with the mouse, in metres, while it is fitted to an arena of this size. */
export function sceneOf(page: Page, size: Place = [4, 2]) {
  const canvas = page.getByRole('application', { name: 'Scene' })

  async function pixel(place: Place): Promise<Place> {
    const box = await canvas.boundingBox()
    const { x, y } = toScreen(framing(box, { min: [0, 0], max: size }), place)
    return [box.x + x, box.y + y]
  }

  async function hold(from: Place, to: Place) {
    await page.mouse.move(...(await pixel(from)))
    await page.mouse.down()
    await page.mouse.move(...(await pixel(to)), { steps: 4 })
  }

  return {
    canvas,
    pixel,
    hold,
    async drag(from: Place, to: Place) {
      await hold(from, to)
      await page.mouse.up()
    },
    click: async (place: Place, options = {}) => page.mouse.click(...(await pixel(place)), options),
    /** The red, green, blue and alpha that the balls' layer has at a place. */
    async inkAt(place: Place) {
      return canvas
        .locator('canvas')
        .last()
        .evaluate(
          (layer, [x, y]) => {
            const { left, top } = layer.getBoundingClientRect()
            const at = [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio]
            return [...layer.getContext('2d').getImageData(...at, 1, 1).data]
          },
          await pixel(place)
        )
    }
  }
}

export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
export const choice = (page: Page, name: string) => page.getByRole('radio', { name, exact: true })

export async function type(page: Page, entries: Record<string, string>) {
  for (const [name, text] of Object.entries(entries)) {
    await field(page, name).click()
    await page.keyboard.press('ControlOrMeta+A')
    await page.keyboard.type(`${text}\n`)
  }
}

export async function expectFields(page: Page, entries: Record<string, string>) {
  for (const [name, text] of Object.entries(entries)) await expect(field(page, name), name).toHaveValue(text)
}

/** Opens a file with these keys, in a 4 m by 2 m arena. */
export async function openScene(launch, keys) {
  const app = await launch(fileWith({ title: 'Scene', ...keys }))
  const { page } = app
  await expect(page.getByRole('heading', { name: 'Scene' })).toBeVisible()
  return { app, page, scene: sceneOf(page) }
}

export const ballAt = (x, y, radius = 0.2, more = {}) => ({ position: [x, y], radius, ...more })

/** The set-up, as the file that Save writes. */
export async function saved(app) {
  const path = test.info().outputPath(`saved-${performance.now()}.carom`)
  await app.answerDialogs(path)
  await app.page.keyboard.press('ControlOrMeta+Shift+S')
  await expect.poll(() => app.title()).toContain(path.split('/').at(-1))
  return JSON.parse(readFileSync(path, 'utf8'))
}

/** Polls whether the balls' layer has anything drawn at a place. */
export const isInked = (scene, place) => expect.poll(async () => (await scene.inkAt(place))[3] > 0)
