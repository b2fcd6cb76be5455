import { sceneOf } from '../e2e/editor'
import type { Experiment } from '../src/experiment/experiment'
import { starter } from '../src/experiment/starter'
import type { Figure } from './figure'
import { inApp } from './inApp'
import { gas } from './scenes'

const WARM_UP = 1.5
const SECONDS = 5

/**
 * Runs in the page, with the mouse's button down on a ball. As a real mouse does, it moves once for each
 * animation frame. A frame counts only if the x field then shows the ball somewhere new.
 */
async function sweep(canvas: Element, { x, y, seconds }: { x: number; y: number; seconds: number }) {
  const field = document.querySelector<HTMLInputElement>('.setup-tab input[type=text]')!
  const start = performance.now()
  let [shown, frames] = [field.value, 0]
  for (let step = 0; performance.now() < start + 1000 * seconds; step++) {
    const clientX = x + 7 * Math.abs((step % 40) - 20) - 70
    canvas.dispatchEvent(
      new PointerEvent('pointermove', { bubbles: true, pointerId: 1, clientX, clientY: y })
    )
    await new Promise(requestAnimationFrame)
    if (field.value !== shown) frames++
    shown = field.value
  }
  return (1000 * frames) / (performance.now() - start)
}

/** Drags the ball nearest the middle to and fro in the real app, and gives the frames a second. */
async function dragIn(experiment: Experiment): Promise<number> {
  return inApp(experiment, async ({ page }) => {
    const { width, height } = experiment.arena
    await page.waitForTimeout(1000 * WARM_UP)
    const scene = sceneOf(page, [width, height])
    const away = ([x, y]: readonly number[]) => Math.hypot(x - width / 2, y - height / 2)
    const { position } = experiment.balls.reduce((a, b) => (away(b.position) < away(a.position) ? b : a))
    const [x, y] = await scene.pixel([...position])
    await page.mouse.move(x, y)
    await page.mouse.down()
    await scene.canvas.evaluate(sweep, { x, y, seconds: WARM_UP })
    return await scene.canvas.evaluate(sweep, { x, y, seconds: SECONDS })
  })
}

export async function measureDragging(): Promise<Figure[]> {
  const two = await dragIn(starter)
  // A denser gas starts with hardly a gap that the ball could be moved to.
  const crowd = await dragIn(gas(10_000, { areaFraction: 0.2 }))
  return [
    { name: 'Frame rate while dragging one of two balls', value: two, unit: 'frames/s' },
    { name: 'Dragging one of 10,000 balls, against two', value: (100 * crowd) / two, unit: '%', atLeast: 80 }
  ]
}
