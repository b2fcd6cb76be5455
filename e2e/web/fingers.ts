import { expect, type Page } from '@playwright/test'

type Pixel = [x: number, y: number]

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
  async function slide(...strokes: [from: Pixel, to: Pixel][]) {
    for (const share of [0.25, 0.5, 0.75, 1])
      await send(
        'touchMove',
        strokes.map(([[x, y], [toX, toY]]): Pixel => [x + share * (toX - x), y + share * (toY - y)])
      )
    await lift()
  }

  return {
    down,
    lift,
    slide,
    async drag(...strokes: [from: Pixel, to: Pixel][]) {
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
