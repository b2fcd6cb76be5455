import { field } from '../e2e/editor'
import { clock, secondsShown } from '../e2e/plots'
import { formatCount } from '../src/experiment/wording'
import type { Figure } from './figure'
import { inApp } from './inApp'
import { packedPile } from './scenes'
import { playPast } from './window'

const TRIES = 3
/** In simulated seconds: by then all the balls are one heap. */
const LANDED = 0.03
/** In milliseconds: so long without a change shows that the clock has stopped. */
const QUIET = 1500

/**
 * Runs in the page. Gives the milliseconds from the next release of the mouse or press of a key, as the
 * system stamped it, to the frame that shows the clock's last change, or else to the next frame.
 */
function watchAnswer(timer: Element, quiet: number): void {
  window.answer = new Promise((resolve) => {
    const heard = new AbortController()
    for (const type of ['pointerup', 'keydown']) {
      const options = { capture: true, signal: heard.signal }
      addEventListener(
        type,
        async ({ timeStamp }) => {
          heard.abort()
          let shown, changed
          do {
            await new Promise(requestAnimationFrame)
            if (timer.textContent !== shown) [shown, changed] = [timer.textContent, performance.now()]
          } while (performance.now() < changed + quiet)
          resolve(changed - timeStamp)
        },
        options
      )
    }
  })
}

const inHeapOf = (count: number) =>
  inApp(packedPile(count), async ({ page }): Promise<Figure[]> => {
    async function timeOf(act: () => Promise<void>): Promise<number> {
      await clock(page).evaluate(watchAnswer, QUIET)
      await act()
      return page.evaluate(() => window.answer)
    }
    const [pauses, edits]: number[][] = [[], []]
    for (let turn = 1; turn <= TRIES; turn++) {
      await playPast(page, LANDED)
      pauses.push(await timeOf(() => page.getByRole('button', { name: 'Pause', exact: true }).click()))
      await playPast(page, await secondsShown(page))
      await field(page, 'Between balls').fill(`0.4${turn}`)
      edits.push(await timeOf(() => page.keyboard.press('Enter')))
      if ((await secondsShown(page)) !== 0) throw new Error('The edit did not bring back the set-up.')
    }
    const heap = `a heap of ${formatCount(count)}`
    return [
      { name: `Pause in ${heap}, until the last frame`, value: Math.max(...pauses), unit: 'ms', atMost: 100 },
      { name: `An edit in ${heap}, until it is on show`, value: Math.max(...edits), unit: 'ms', atMost: 100 }
    ]
  })

/** How soon the real app answers while a heap plays: the slowest of a few tries. */
export const measureAnswers = async (): Promise<Figure[]> => [
  ...(await inHeapOf(5000)),
  ...(await inHeapOf(50_000))
]
