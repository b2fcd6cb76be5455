import { expect, type Page } from '@playwright/test'

export type Pixel = [x: number, y: number]
export type Stroke = [from: Pixel, to: Pixel]

/** A finger that lifts within 80 ms of moving starts a fling, and Chromium spends the next tap on ending it. */
const REST_MS = 120

/** Real touches, as the screen would report them. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page)
  const send = (type, pixels: Pixel[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: pixels.map(([x, y], id) => ({ id, x, y }))
    })
  const down = (...pixels: Pixel[]) => send('touchStart', pixels)
  const lift = () => send('touchEnd', [])

  /** Each stroke is one finger's. */
  async function slide(...strokes: Stroke[]) {
    for (const share of [0.25, 0.5, 0.75, 1])
      await send(
        'touchMove',
        strokes.map(([[x, y], [toX, toY]]): Pixel => [x + share * (toX - x), y + share * (toY - y)])
      )
    await page.waitForTimeout(REST_MS)
    await lift()
  }

  return {
    down,
    lift,
    slide,
    async drag(...strokes: Stroke[]) {
      await down(...strokes.map(([from]) => from))
      await slide(...strokes)
    },
    /** Rests on the canvas until that shows its hint. */
    async hold(pixel: Pixel) {
      await down(pixel)
      await expect
        .poll(() =>
          page.evaluate(() =>
            globalThis.Konva.stages[0].find('Text').some((node) => node.text().startsWith('Lift'))
          )
        )
        .toBe(true)
    }
  }
}
