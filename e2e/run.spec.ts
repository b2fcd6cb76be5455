import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { gas } from '../bench/scenes'
import { starter } from '../src/experiment/starter'
import { expect, test } from './app'
import { button } from './editor'
import { near, openExperiment, overhearWorker, withPhysics } from './playing'
import { clock, goToTime, jumpsOf, readAxes, readLedger, readPlot, secondsShown, valueAt } from './plots'

test('Space plays the first collision, and the plots and the ledger show it', async ({ app: { page } }) => {
  await expect(page.getByText('Play to record energy')).toBeVisible()
  await page.keyboard.press('Space')
  await expect.poll(() => secondsShown(page)).toBeGreaterThan(1)
  await page.keyboard.press('Space')
  await expect(button(page, 'Play')).toBeVisible()
  await goToTime(page, 1)

  // A leaves at (−0.88, −2.16) m/s from y = 0.9 m, and meets the floor 0.7 m lower.
  const energy = await readPlot(page, 'Energy')
  expect(jumpsOf(energy.A)[0]).toEqual({ time: near(8 / 15), from: near(2), to: near(2.72) })
  expect(jumpsOf(energy.B)[0]).toEqual({ time: near(8 / 15), from: near(1.5), to: near(0.78) })
  for (const { y } of energy.Kinetic) expect(y).toEqual(near(3.5))
  expect((await readAxes(page, 'Energy')).value).toEqual([0, 4])
  await page.getByRole('button', { name: 'Size', exact: true }).click()
  const momentum = await readPlot(page, 'Momentum')
  expect(jumpsOf(momentum.y)[0]).toEqual({ time: near(8 / 15 + 0.7 / 2.16), from: near(0), to: near(4.32) })
  expect(valueAt(momentum.Size, 1)).toEqual(near(Math.hypot(1, 4.32)))
  for (const { y } of momentum['y, walls included']) expect(y).toEqual(near(0))
  expect(await readLedger(page)).toEqual({
    Energy: { Kinetic: '3.500', 'Lost in collisions': '0.000', 'Accounted for': '3.500' },
    Momentum: { Balls: '−1.000, 4.320', 'Given to walls': '0.000, −4.320', 'Accounted for': '−1.000, 0.000' }
  })
})

test('the timeline steps by frames and by collisions, and goes back through a loss', async ({ launch }) => {
  const { page } = await openExperiment(launch, withPhysics({ restitution: 0 }))
  const energy = async () => (await readLedger(page)).Energy
  for (let frame = 0; frame < 3; frame++) await page.keyboard.press('.')
  await expect(clock(page)).toHaveText('0.050 s')
  await button(page, 'Step back').click()
  await expect(clock(page)).toHaveText('0.033 s')

  // The loss is ½ μ (u₁ − u₂)² = ½ × 0.75 × 2.4².
  await button(page, 'Next collision').click()
  await expect(clock(page)).toHaveText('0.533 s')
  await expect
    .poll(energy)
    .toEqual({ Kinetic: '1.340', 'Lost in collisions': '2.160', 'Accounted for': '3.500' })
  expect(valueAt((await readPlot(page, 'Energy')).Kinetic, 0.8), 'past the playhead').toEqual(near(1.34))
  await button(page, 'Previous collision').click()
  await expect(clock(page)).toHaveText('0.000 s')
  await expect
    .poll(energy)
    .toEqual({ Kinetic: '3.500', 'Lost in collisions': '0.000', 'Accounted for': '3.500' })

  await button(page, 'Pause on collision').click()
  await button(page, 'Play').click()
  await expect(clock(page)).toHaveText('0.533 s')
  await expect(button(page, 'Play')).toBeVisible()

  // Both the plots and the timeline are 2 s long.
  await page.locator('.line-plot-area').first().click({ force: true })
  await expect.poll(() => secondsShown(page)).toBeCloseTo(1, 1)
  await page.getByRole('slider', { name: 'Timeline' }).press('End')
  await expect(clock(page)).toHaveText('2.000 s')
  await button(page, 'Reset').click()
  await expect(clock(page)).toHaveText('0.000 s')
  expect((await readPlot(page, 'Energy')).Kinetic.at(-1).x).toBe(2)
})

test('the window and the command line give the same bits, however the run is played', async ({ launch }) => {
  const { page, file } = await openExperiment(launch, gas(200, { restitution: 0.95 }))
  const lastReport = await overhearWorker(page)
  await page.keyboard.press('Space')
  await expect.poll(() => secondsShown(page)).toBeGreaterThan(0.3)
  await page.keyboard.press('>')
  await page.keyboard.press(']')
  for (const time of [40, 7.3, 31.7]) await goToTime(page, time)

  const carom = join(import.meta.dirname, '../out/cli/carom.js')
  const printed = JSON.parse(
    String(execFileSync(process.execPath, [carom, 'run', file, '--until', '31.7', '--json']))
  )
  expect(printed.collisions.balls).toBeGreaterThan(1000)
  const balls = printed.balls.flatMap(({ position, velocity }) => [...position, ...velocity])
  // Through JSON, as the command line's went, which has no −0.
  await expect
    .poll(async () => JSON.parse(JSON.stringify(await lastReport())))
    .toEqual({
      time: 31.7,
      balls,
      totals: printed.totals
    })
})

test('under gravity the curves are smooth and the ledger closes', async ({ launch }) => {
  const ball = { name: 'A', position: [2, 1.9], velocity: [0, 0], radius: 0.1, mass: 2 }
  const { page } = await openExperiment(launch, {
    ...withPhysics({ gravity: [0, -10], wallRestitution: 0.5 }),
    balls: [ball]
  })
  // It lands after 0.6 s at 6 m/s, and rises at 3 m/s.
  await goToTime(page, 0.7)
  const { Kinetic, Potential } = await readPlot(page, 'Energy')
  expect(jumpsOf(Kinetic)).toEqual([{ time: near(0.6), from: near(36), to: near(9) }])
  for (const time of [0.123, 0.345, 0.567])
    expect(valueAt(Potential, time)).toBeCloseTo(38 - 100 * time ** 2, 1)
  expect(await readLedger(page)).toEqual({
    Energy: { Kinetic: '4.000', Potential: '7.000', 'Lost in collisions': '27.00', 'Accounted for': '38.00' },
    Momentum: {
      Balls: '0.000, 4.000',
      'Given to walls': '0.000, −18.00',
      'Less gravity’s pull': '0.000, 14.00',
      'Accounted for': '0.000, 0.000'
    }
  })
})

test('molecules on a track play at a speed and in units of their own, with no y', async ({ launch }) => {
  const molecule = (name, x, vx) => ({
    name,
    position: [x, 1e-9],
    velocity: [vx, 0],
    radius: 2e-10,
    mass: 5e-26
  })
  const { page } = await openExperiment(launch, {
    ...withPhysics({ track: true }),
    arena: { ...starter.arena, width: 4e-9, height: 2e-9 },
    balls: [molecule('A', 1e-9, 400), molecule('B', 3e-9, 0)]
  })
  await expect(clock(page)).toHaveText('0.000 ps')
  await page.keyboard.press(']')
  await expect(clock(page)).toHaveText('4.000 ps')
  await expect(page.getByRole('heading', { name: 'Energy (10⁻²¹ J)' })).toBeVisible()
  expect(await readLedger(page)).toMatchObject({ Energy: { Kinetic: '4.000' }, Momentum: { Balls: '20.00' } })
  expect(Object.keys(await readPlot(page, 'Momentum'))).toEqual(['Balls', 'Balls, walls included', 'A', 'B'])
})

test('one ball among thousands gets its whole line, and its own pages of the log', async ({ launch }) => {
  const experiment = gas(2000)
  const { page } = await openExperiment(launch, experiment)
  const { name, velocity } = experiment.balls[1234]
  const choose = async (opener) => {
    await button(page, opener).click()
    await page.getByRole('textbox', { name: 'Find a ball by name' }).fill(name.toLowerCase())
    await page.getByRole('dialog').getByText(name, { exact: true }).click()
    await page.keyboard.press('Escape')
  }
  await goToTime(page, 10)
  await choose('Plot a ball’s energy')
  await expect.poll(async () => (await readPlot(page, 'Energy'))[name]?.at(-1).x).toBe(10)
  const line = (await readPlot(page, 'Energy'))[name]
  expect((await readAxes(page, 'Energy')).value[1], 'the total must not flatten it').toBeLessThan(20)
  expect(line[0]).toEqual({ x: 0, y: near((velocity[0] ** 2 + velocity[1] ** 2) / 2) })

  await page.getByRole('tab', { name: 'Log' }).click()
  await expect(page.getByText(/^2\d,\d{3}–(2\d,\d{3}) of \1 collisions up to 10.000 s$/)).toBeVisible()
  await button(page, 'First page').click()
  await button(page, 'Go to collision 1').waitFor()
  await button(page, 'Later').click()
  await expect(page.getByText(/^51–100 of/)).toBeVisible()

  await choose('All balls')
  const rows = page
    .getByRole('row')
    .filter({ hasText: `${name} with` })
    .or(page.getByRole('row').filter({ hasText: `with ${name}` }))
  await expect(page.getByText(/^\d+ collisions up to 10.000 s$/)).toBeVisible()
  await expect(rows).toHaveCount(jumpsOf(line).length)
  await rows.nth(2).click()
  await expect(clock(page)).toHaveText(`${jumpsOf(line)[2].time.toFixed(3)} s`)
  await expect(rows.nth(2)).toHaveAttribute('aria-current', 'true')
})

test('a scene too heavy for its speed shows the real one, and still pauses', async ({ launch }) => {
  const { page } = await openExperiment(launch, gas(20_000))
  await expect.poll(() => readLedger(page)).toMatchObject({ Energy: { Kinetic: '20000' } })
  await button(page, 'Speed: 1×').click()
  await page.getByRole('menuitemcheckbox', { name: '1000×' }).click()
  await button(page, 'Play').click()
  await expect(page.getByText(/^really [\d.]+×$/)).toBeVisible()
  await button(page, 'Pause').click()

  // A seek that would take hours can be given up too.
  await button(page, 'Go to a time').click()
  await page.keyboard.type('1e6\n')
  const seeking = page.getByRole('progressbar', { name: 'Going to 1000000.000 s' })
  await expect(seeking).toBeVisible()
  await button(page, 'Cancel').click()
  await expect(button(page, 'Play')).toBeVisible()
  await expect(seeking).toBeHidden()
  await button(page, 'Reset').click()
  await expect(clock(page)).toHaveText('0.000 s')
})

test('an edit rewinds and begins a new run', async ({ app: { page } }) => {
  await goToTime(page, 1)
  await page.getByRole('textbox', { name: 'Between balls' }).fill('0')
  await page.keyboard.press('Enter')
  await expect(clock(page)).toHaveText('0.000 s')
  await expect(page.getByText('Play to record energy')).toBeVisible()
  await goToTime(page, 0.6)
  expect(jumpsOf((await readPlot(page, 'Energy')).Kinetic)).toEqual([
    { time: near(8 / 15), from: near(3.5), to: near(1.34) }
  ])
})

test('a set-up with an overlap does not play, and says why', async ({ launch }) => {
  const [a, b] = starter.balls
  const { page } = await openExperiment(launch, { ...starter, balls: [a, { ...b, position: [1.2, 1] }] })
  await expect(page.getByRole('group', { name: 'Playback' })).toContainText('Cannot play: A overlaps B.')
  await expect(page.getByRole('region', { name: 'Ledger' })).toContainText('A overlaps B.')
  await expect(page.getByText('Play to record')).toHaveCount(0)
  await expect(button(page, 'Play')).toBeDisabled()
  await page.getByRole('tab', { name: 'Statistics' }).click()
  await expect(page.getByRole('tabpanel', { name: 'Statistics' })).toContainText('A overlaps B.')
})

test('a jam is reported in words', async ({ launch }) => {
  const ball = (name, x, vx) => ({ name, position: [x, 1], velocity: [vx, 0], radius: 1, mass: 1 })
  const { page } = await openExperiment(launch, { ...starter, balls: [ball('A', 1, 1), ball('B', 3, 0)] })
  await page.keyboard.press('Space')
  await expect(page.getByText(/^A.* jammed at 0 s, with no room/)).toBeVisible()
})
