import { keptRun } from '../test/experiment/lab/kept'
import { starter } from '../src/experiment/starter'
import { expect, test } from './app'
import { button, choice, type } from './editor'
import { exported, readPdf } from './exports'
import { tab } from './panels'
import { openExperiment, withPhysics } from './playing'
import { dotsIn, picturesIn } from './drawn'
import { goToTime, readPlot } from './plots'
import { pick } from './runs'

const RESTITUTIONS = [0.5, 1, 0.75, 0.25]
const runsOf = (experiment) =>
  RESTITUTIONS.map((restitution, i) => keptRun(`Run ${i + 1}`, withPhysics({ restitution }, experiment)))

/** Where each value lies between the first and the last. */
const shares = (values) => values.map((value) => (value - values[0]) / (values.at(-1) - values[0]))

/** The loss goes as 1 − e², so the dots fall from left to right on a parabola. */
function expectLosses(dots, restitutions) {
  const close = (values) => shares(values).map((share) => expect.closeTo(share, 1))
  expect(shares(dots.map(({ x }) => x))).toEqual(close(restitutions))
  expect(shares(dots.map(({ y }) => y))).toEqual(close(restitutions.map((e) => e * e)))
  expect(dots[0].y).toBeLessThan(dots.at(-1).y)
}

test('every trial and every value of a sweep is drawn, in whatever order they came', async ({ launch }) => {
  const sheet = { columns: ['energyLost'] }
  const { app, page } = await openExperiment(launch, { ...starter, sheet, runs: runsOf(starter) })
  await tab(page, 'Runs').click()
  await button(page, 'Graph').click()
  const graph = page.getByRole('img', { name: 'Energy lost against Restitution' })
  const expectGraph = (restitutions) =>
    expect(async () => expectLosses(dotsIn(await graph.screenshot()), restitutions)).toPass()
  await expectGraph([0.25, 0.5, 0.75, 1])

  await choice(page, 'Sweeps').click()
  await type(page, { From: '0.9', to: '0.1', Values: '5' })
  await pick(page, 'Result', 'Energy lost')
  await button(page, 'Run sweep').click()
  await expectGraph([0.1, 0.3, 0.5, 0.7, 0.9])

  const pictures = picturesIn(await exported(app, 'report', 'report.pdf', {}))
  const graphs = pictures.map((picture) => dotsIn(picture, 3)).filter((dots) => dots.length > 4)
  // The legend's dot is the highest.
  const [trials, sweep] = graphs.map((dots) => dots.filter(({ y }) => dots.some((other) => other.y < y)))
  expectLosses(trials, [0.25, 0.5, 0.75, 1])
  expectLosses(sweep, [0.1, 0.3, 0.5, 0.7, 0.9])
})

test('the momentum plot opens with each ball’s lines', async ({ app: { page } }) => {
  await goToTime(page, 0.7)
  // The impulse is 3.6 kg·m/s, along (0.8, 0.6).
  const ends = async () => {
    const lines = await readPlot(page, 'Momentum')
    return ['A x', 'A y', 'B x', 'B y'].map((label) => lines[label]?.at(-1).y)
  }
  await expect.poll(ends).toEqual([-0.88, -2.16, -0.12, 2.16].map((value) => expect.closeTo(value, 9)))
})

for (const [what, names] of [
  [
    'long names',
    ['The lighter cart with the red flag on its top', 'The heavier cart with the two steel bars on it']
  ],
  ['the longest names, unbroken', ['W'.repeat(200), 'M'.repeat(200)]]
]) {
  test(`a report has every column of its runs, with ${what} and a set-up that overlaps`, async ({
    launch
  }) => {
    const named = { ...starter, balls: starter.balls.map((ball, i) => ({ ...ball, name: names[i] })) }
    const balls = named.balls.map((ball) => ({ ...ball, position: [1, 1] }))
    const { app, page } = await openExperiment(launch, { ...named, balls, runs: runsOf(named) })
    await expect(page.getByText('Cannot play').first()).toBeVisible()
    const text = readPdf(await exported(app, 'report', 'report.pdf', {})).join('\n')
    // Of 3.5 J, 2.16 (1 − e²) is lost. Each ball's vy after is 1.08 (1 + e) over its mass.
    for (const [index, e] of RESTITUTIONS.entries()) {
      const cells = text.split('\n').filter((line) => line.trim().startsWith(`Run ${index + 1} `))
      const values = [3.5, 3.5 - 2.16 * (1 - e * e), 1.08 * (1 + e), 0.36 * (1 + e)]
      for (const value of values) expect(cells.join()).toContain(value.toFixed(3))
    }
    expect(text).toContain('Cannot play')
    expect(text).toContain('Kinetic energy against time')
  })
}
