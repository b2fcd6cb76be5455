import { expect, type Page } from '@playwright/test'

interface Point {
  x: number
  y: number
}

/** The points that a plot's chart holds, in SI units, by the label of each line. */
export function readPlot(page: Page, plot: string): Promise<Record<string, Point[]>> {
  return page
    .getByRole('img', { name: `${plot} against time` })
    .evaluate(({ chart }) => Object.fromEntries(chart.data.datasets.map(({ label, data }) => [label, data])))
}

/** The ends of a plot's axes, in SI units. */
export function readAxes(page: Page, plot: string) {
  return page.getByRole('img', { name: `${plot} against time` }).evaluate(({ chart: { scales } }) => ({
    time: [scales.x.min, scales.x.max],
    value: [scales.y.min, scales.y.max]
  }))
}

/** The height of a line as it is drawn. NaN where it is not drawn. */
export function valueAt(points: Point[], time: number) {
  const index = points.findLastIndex(({ x }) => x <= time)
  const [from, to] = [points[index], points[index + 1]]
  if (from?.x === time) return from.y
  return from && to ? from.y + ((to.y - from.y) * (time - from.x)) / (to.x - from.x) : NaN
}

/** A line's vertical steps, other than those of rounding size. */
export function jumpsOf(points: Point[]) {
  const peak = Math.max(...points.map(({ y }) => Math.abs(y)))
  return points
    .slice(1)
    .map((to, i) => ({ time: to.x, from: points[i].y, to: to.y, vertical: to.x === points[i].x }))
    .filter(({ from, to, vertical }) => vertical && Math.abs(to - from) > 1e-9 * peak)
    .map(({ time, from, to }) => ({ time, from, to }))
}

/** The ledger's text, as `{ Energy: { Kinetic: '3.500', … }, Momentum: { Balls: '−1.000, 0.000', … } }`. */
export function readLedger(page: Page) {
  return page.getByRole('region', { name: 'Ledger' }).evaluate((ledger) => {
    const lines = (table) =>
      [...table.tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent))
    const tables = [...ledger.querySelectorAll('table')]
    return Object.fromEntries(tables.map((table) => [table.ariaLabel, Object.fromEntries(lines(table))]))
  })
}

export const clock = (page: Page) => page.getByRole('timer', { name: 'Time' })

export const secondsShown = async (page: Page) => parseFloat(await clock(page).textContent())

/** Types a time into the clock, and waits for it to read `shown` and for the plots, if on show, to get there. */
export async function goToTime(page: Page, seconds: number, shown = `${seconds.toFixed(3)} s`) {
  await page.getByRole('button', { name: 'Go to a time' }).click()
  await page.getByRole('textbox', { name: 'Go to a time' }).fill(String(seconds))
  await page.keyboard.press('Enter')
  await expect(clock(page)).toHaveText(shown)
  if (!(await page.getByRole('region', { name: 'Ledger' }).isVisible())) return
  const plottedEnd = async () => Object.values(await readPlot(page, 'Energy'))[0]?.at(-1).x
  await expect.poll(plottedEnd).toBeGreaterThanOrEqual(seconds)
}
