import { expect, type Page } from '@playwright/test'
import { clock, secondsShown } from '../e2e/plots'
import { HOURGLASS } from '../src/experiment/examples/hourglass'
import type { Experiment } from '../src/experiment/experiment'
import { starter } from '../src/experiment/starter'
import type { Figure } from './figure'
import { inApp } from './inApp'
import { gas } from './scenes'

const WARM_UP = 3
const SECONDS = 8

/**
 * Runs in the page. A frame counts only if it shows a new instant, so a window that redraws an old state
 * while it waits for the worker gains nothing by that.
 */
function watchClock(timer: Element, seconds: number) {
  return new Promise<{ frameRate: number; speed: number }>((resolve) => {
    const readings: { now: number; time: number }[] = []
    const observer = new MutationObserver(() => {
      readings.push({ now: performance.now() / 1000, time: parseFloat(timer.textContent) })
      const [first, last] = [readings[0], readings.at(-1)!]
      const elapsed = last.now - first.now
      if (elapsed < seconds) return
      observer.disconnect()
      resolve({ frameRate: (readings.length - 1) / elapsed, speed: (last.time - first.time) / elapsed })
    })
    observer.observe(timer, { subtree: true, characterData: true, childList: true })
  })
}

/** Presses Play, and waits for the clock to pass a time. */
export async function playPast(page: Page, time: number): Promise<void> {
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await expect.poll(() => secondsShown(page), { intervals: [20], timeout: 60_000 }).toBeGreaterThan(time)
}

/** Plays an experiment in the real app, with the plots on show. */
async function play(experiment: Experiment) {
  return inApp(experiment, async ({ page }) => {
    await playPast(page, 0)
    await page.waitForTimeout(1000 * WARM_UP)
    return await clock(page).evaluate(watchClock, SECONDS)
  })
}

export async function measureWindow(): Promise<Figure[]> {
  const two = await play(starter)
  const crowd = await play(gas(10_000))
  const throng = await play(gas(100_000))
  const hourglass = await play(HOURGLASS.make())
  const share = ({ frameRate }: typeof two) => (100 * frameRate) / two.frameRate
  return [
    { name: 'Frame rate with two balls', value: two.frameRate, unit: 'frames/s' },
    { name: 'Frame rate with 10,000 balls, against two', value: share(crowd), unit: '%', atLeast: 80 },
    { name: 'Playback of 10,000 balls, against real time', value: crowd.speed, unit: '×', atLeast: 0.98 },
    { name: 'Frame rate with 100,000 balls, against two', value: share(throng), unit: '%', atLeast: 90 },
    { name: 'Playback of 100,000 balls, against real time', value: throng.speed, unit: '×' },
    {
      name: 'Frame rate of the hourglass, against two balls',
      value: share(hourglass),
      unit: '%',
      atLeast: 90
    },
    { name: 'Playback of the hourglass, against real time', value: hourglass.speed, unit: '×', atLeast: 0.98 }
  ]
}
