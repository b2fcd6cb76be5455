import { readFileSync } from 'node:fs'
import { starter } from '../src/experiment/starter'
import { expect, test } from './app'
import { button } from './editor'
import { near, openExperiment, overhearWorker, withPhysics } from './playing'
import { clock, goToTime, jumpsOf, readAxes, readLedger, readPlot, secondsShown, valueAt } from './plots'

const IN_THE_OPEN = { ...starter, arena: { ...starter.arena, boundary: 'open' } }

async function choose(page, opener, item) {
  await page.getByRole('button', { name: opener }).click()
  await page.getByRole('menuitemcheckbox', { name: item, exact: true }).click()
}

test('going back through a collision of restitution 0 restores the start to the bit', async ({ launch }) => {
  const { page } = await openExperiment(launch, withPhysics({ restitution: 0 }))
  const lastReport = await overhearWorker(page)
  await goToTime(page, 0.25)
  await expect.poll(async () => (await lastReport()).time).toBe(0.25)
  const early = await lastReport()
  await goToTime(page, 3)
  expect((await lastReport()).totals.dissipated).toBeGreaterThanOrEqual(2.16)
  await goToTime(page, 0.25)
  await expect.poll(lastReport).toEqual(early)

  // No ball has moved by a bit at this time, and unlike 0 it is replayed and not taken from the set-up.
  await page.getByRole('button', { name: 'Go to a time' }).click()
  await page.keyboard.type('1e-30\n')
  await expect.poll(lastReport).toMatchObject({
    time: 1e-30,
    balls: [1, 0.9, 2, 0, 3, 1.2, -1, 0],
    totals: { kinetic: 3.5, dissipated: 0, momentum: [-1, 0] }
  })
})

test('a run ends at its stop, and Replay begins it again', async ({ launch }) => {
  const { page } = await openExperiment(launch, { ...starter, stop: { collisions: 1 } })
  await button(page, 'Play').click()
  await expect(button(page, 'Replay')).toBeVisible()
  await expect(clock(page)).toHaveText('0.533 s')
  await expect(button(page, 'Step forward')).toBeDisabled()
  // The replay may be over before the test next looks.
  await clock(page).evaluate((timer) => {
    const note = () => (globalThis.hasMoved ||= timer.textContent !== '0.533 s')
    new MutationObserver(note).observe(timer, { subtree: true, characterData: true, childList: true })
  })
  await button(page, 'Replay').click()
  await page.waitForFunction('globalThis.hasMoved')
  await expect(button(page, 'Replay')).toBeVisible()
  await expect(clock(page)).toHaveText('0.533 s')
})

test('hidden results wait for a prediction, and stay hidden in the file', async ({ launch }) => {
  const { app, page, file } = await openExperiment(launch, starter)
  await button(page, 'Hide results').click()
  await button(page, 'Play').click()
  await expect(clock(page)).toHaveText('0.533 s')
  await expect(button(page, 'Play')).toBeVisible()
  await expect(page.locator('body')).not.toContainText(/0\.88|2\.16|2\.72/)
  await expect(page.locator('.scrubber-marks, .line-plot')).toHaveCount(0)

  await page.keyboard.press('x')
  await expect.poll(() => readLedger(page)).toMatchObject({ Energy: { Kinetic: '3.500' } })
  await expect(clock(page)).toHaveText('0.533 s')
  await page.keyboard.press('ControlOrMeta+s')
  await expect.poll(() => JSON.parse(readFileSync(file, 'utf8')).view?.hideResults).toBe(true)

  // A new set-up is a new question.
  await button(page, 'Reset').click()
  await page.getByRole('textbox', { name: 'Between balls' }).fill('0')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Ledger' })).toHaveCount(0)
  expect(await app.menuItem('reveal')).toMatchObject({ enabled: true })
})

test('the ledger, the plots and the log follow the frame of reference', async ({ launch }) => {
  const { page } = await openExperiment(launch, IN_THE_OPEN)
  await goToTime(page, 1)
  // The centre moves at −0.25 m/s, and what is left is ½ μ w² = ½ × 0.75 × 3².
  await choose(page, /^Frame of reference/, 'Centre-of-mass frame')
  await expect
    .poll(() => readLedger(page))
    .toMatchObject({ Energy: { Kinetic: '3.375' }, Momentum: { Balls: '0.000, 0.000' } })

  // From A, B comes at (−3, 0) and leaves at (0.84, 2.88) m/s.
  await choose(page, /^Frame of reference/, 'A’s frame')
  await expect
    .poll(() => readLedger(page))
    .toMatchObject({
      Energy: { Kinetic: '13.50', 'Accounted for': '13.50' },
      Momentum: { Balls: '2.520, 8.640', 'Accounted for': '−9.000, 0.000' }
    })
  await expect(page.getByRole('region', { name: 'Ledger' })).toContainText('not inertial')
  await choose(page, /^Momentum \(/, 'Velocity')
  await expect
    .poll(async () => jumpsOf((await readPlot(page, 'Velocity'))['B x'] ?? []))
    .toEqual([{ time: near(8 / 15), from: near(-3), to: near(0.84) }])
  await page.getByRole('tab', { name: 'Log' }).click()
  await expect(page.getByRole('row', { name: /A with B/ })).toContainText(/−9\.000, 0\.000\s*2\.520, 8\.640/)
})

test('plots show angular momentum and position, zoom, and seek while zoomed', async ({ launch }) => {
  const { page } = await openExperiment(launch, IN_THE_OPEN)
  await goToTime(page, 1)
  // Σ m (x vy − y vx) = −1 × 0.9 × 2 + 3 × 1.2 × 1
  await choose(page, /^Momentum \(/, 'Angular momentum')
  const spin = async () => Object.values(await readPlot(page, 'Angular momentum'))[0]
  await expect.poll(async () => (await spin())?.at(-1)).toEqual({ x: 1, y: near(1.8) })
  for (const { y } of await spin()) expect(y).toEqual(near(1.8))
  await choose(page, /^Angular momentum \(/, 'Position')
  await expect
    .poll(async () => valueAt((await readPlot(page, 'Position'))['A x'] ?? [], 0.4))
    .toEqual(near(1.8))

  const shown = async (plot) => (await readAxes(page, plot)).time
  await page.keyboard.press('z')
  await expect.poll(() => shown('Energy')).toEqual([0.5, 1.5])
  const area = await page.locator('.line-plot-area').first().boundingBox()
  const at = (share) => [area.x + share * area.width, area.y + area.height / 2] as const
  await page.mouse.click(...at(0.25))
  await expect.poll(() => secondsShown(page)).toBeCloseTo(0.75, 1)
  await page.mouse.wheel(0, -100)
  await expect.poll(async () => (await shown('Position'))[1]).toBeLessThan(1.45)
  const [from] = await shown('Position')
  await page.keyboard.down('Shift')
  await page.mouse.down()
  await page.mouse.move(...at(0.6), { steps: 8 })
  await page.mouse.up()
  await page.keyboard.up('Shift')
  await expect.poll(async () => (await shown('Position'))[0]).toBeLessThan(from - 0.1)
  await button(page, 'Whole run').click()
  await expect.poll(() => shown('Position')).toEqual([0, 2])
})

test('a step of the stepped solver shows the overlap, then its cure and its error', async ({ launch }) => {
  const ball = (name, x, vx, mass) => ({ name, position: [x, 1], velocity: [vx, 0], radius: 0.25, mass })
  const { page } = await openExperiment(launch, {
    ...withPhysics({ solver: 'stepped' }, IN_THE_OPEN),
    stepped: { ...starter.stepped, timeStep: 0.5, response: 'reflect' },
    balls: [ball('A', 1, 1, 1), ball('B', 2.25, 0, 3)]
  })
  const lastReport = await overhearWorker(page)
  const step = async (key, balls) => {
    await page.keyboard.press(key)
    await expect.poll(async () => (await lastReport())?.balls).toEqual(balls.map(near))
  }
  await button(page, 'Compare with exact').click()
  await step('.', [1.5, 1, 1, 0, 2.25, 1, 0, 0])
  await step('.', [2, 1, 1, 0, 2.25, 1, 0, 0])
  expect((await readLedger(page)).Momentum).toMatchObject({ Balls: '1.000, 0.000' })
  // The overlap of 0.25 m is shared 3 to 1, and A is mirrored while B stays at rest.
  await step('.', [1.8125, 1, -1, 0, 2.3125, 1, 0, 0])
  await expect(clock(page)).toHaveText('1.000 s')
  await expect
    .poll(async () => (await readLedger(page)).Momentum)
    .toEqual({ Balls: '−1.000, 0.000', 'Less solver error': '2.000, 0.000', 'Accounted for': '1.000, 0.000' })
  // Exactly, they meet at 0.75 s and part at 0.5 m/s each way: A is at 1.625 m.
  await expect
    .poll(async () => (await readPlot(page, 'Position error')).Largest?.at(-1))
    .toEqual({ x: 1, y: near(0.1875) })
  await step(',', [2, 1, 1, 0, 2.25, 1, 0, 0])
  await step(',', [1.5, 1, 1, 0, 2.25, 1, 0, 0])
})

test('the log copies to a spreadsheet, and says which part of the whole it is', async ({ launch }) => {
  const { page } = await openExperiment(launch, IN_THE_OPEN)
  await goToTime(page, 1)
  await page.getByRole('tab', { name: 'Log' }).click()
  await page.getByRole('tabpanel', { name: 'Log' }).getByRole('button', { name: 'Copy table' }).click()
  await expect(page.getByText(/^Copied/).first()).toBeVisible()
  const [, row, note] = (await page.evaluate(() => window.carom.readClipboard())).split(/\r?\n/)
  const [number, time, who, impulse] = row.split('\t')
  // 2μ (u₁ − u₂) = 2 × 0.75 × 2.4
  expect([number, Number(time), who, Number(impulse)]).toEqual(['1', near(8 / 15), 'A with B', near(3.6)])
  expect(note).toBe('Collisions 1 to 1 of the 1 so far. Lab frame.')
})
