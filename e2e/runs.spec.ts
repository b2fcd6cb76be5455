import { readFileSync } from 'node:fs'
import { gas } from '../bench/scenes'
import { starter } from '../src/experiment/starter'
import { expect, test } from './app'
import { button, choice, expectFields, field, type } from './editor'
import { readClipboard, tab } from './panels'
import { near, openExperiment, withPhysics } from './playing'
import { clock, goToTime, jumpsOf, readPlot } from './plots'
import { beginLongSweep, keepRun, list, pick, readRows } from './runs'
import { holdCalls, workersOf } from './workers'

// The starter's balls, of 1 kg and 3 kg, have 3.5 J and meet at 8/15 s, closing at 2.4 m/s along (0.8, 0.6).
// With μ = 0.75 kg they lose ½μ(1 − e²)(u₁ − u₂)² = 2.16 (1 − e²) J, and the impulse is 1.8 (1 + e) kg m/s.
const lossAt = (e) => 2.16 * (1 - e * e)
const BEFORE = ['2.000', '0.000', '−1.000', '0.000']
const ROWS = [
  ['Run 1', '1', ...BEFORE, '−0.880', '−2.160', '−0.040', '0.720', '3.500', '3.500', '1: A with B'],
  ['Run 2', '0.5', ...BEFORE, '−0.160', '−1.620', '−0.280', '0.540', '3.500', '1.880', '1: A with B'],
  ['Run 3', '0', ...BEFORE, '0.560', '−1.080', '−0.520', '0.360', '3.500', '1.340', '1: A with B']
]

const sheet = (page) => expect.poll(() => readRows(page, 'Lab sheet'))
const names = (page) => expect.poll(async () => (await readRows(page, 'Lab sheet')).map(([name]) => name))

async function tryRestitution(page, restitution, until = 1) {
  await tab(page, 'Set-up').click()
  await type(page, { 'Between balls': String(restitution) })
  await goToTime(page, until)
}

async function actOn(page, name, action) {
  await button(page, `Restore or delete ${name}`).click()
  await page.getByRole('menuitem', { name: action }).click()
}

async function saveAs(app, name) {
  const file = test.info().outputPath(`${name}.carom`)
  await app.answerDialogs(file)
  await app.page.keyboard.press('Control+Shift+S')
  await expect.poll(() => app.title()).toBe(`${name}.carom – Carom`)
  return file
}

test('three kept runs are the same three curves and rows after a save and a restart', async ({ app }) => {
  const restitutions = [1, 0.5, 0]
  async function expectRuns(page) {
    await tab(page, 'Plots').click()
    const curves = await readPlot(page, 'Energy')
    for (const [index, e] of restitutions.entries()) {
      const points = curves[`Run ${index + 1}`]
      expect([points[0], points.at(-1)]).toEqual([
        { x: 0, y: 3.5 },
        { x: 1, y: near(3.5 - lossAt(e)) }
      ])
      expect(jumpsOf(points)).toEqual(
        e < 1 ? [{ time: near(8 / 15), from: 3.5, to: near(3.5 - lossAt(e)) }] : []
      )
    }
    const kept = Object.entries({ ...curves, ...(await readPlot(page, 'Momentum')) })
    await tab(page, 'Runs').click()
    await sheet(page).toEqual(ROWS)
    return kept.filter(([label]) => label.startsWith('Run'))
  }

  for (const [index, e] of restitutions.entries()) {
    await tryRestitution(app.page, e)
    await keepRun(app.page, `Run ${index + 1}`)
  }
  const curves = await expectRuns(app.page)
  expect(curves).toHaveLength(9)
  const again = await app.restart(await saveAs(app, 'three'))
  expect(await expectRuns(again.page)).toEqual(curves)

  // The set-up is that of the last, so playing it adds no row.
  await goToTime(again.page, 0.8)
  await button(again.page, 'Keep run').click()
  await expect(again.page.getByText('kept already, as “Run 3”')).toBeVisible()
  await sheet(again.page).toEqual(ROWS)

  // With the last overlay gone the plots are redrawn, which is no new trial.
  for (const name of ['Run 1', 'Run 2', 'Run 3']) await actOn(again.page, name, 'Delete')
  await tab(again.page, 'Plots').click()
  await expect.poll(async () => Object.keys(await readPlot(again.page, 'Energy'))).toContain('A')
  await tab(again.page, 'Runs').click()
  await expect(again.page.getByText('Each trial gets a row here.')).toBeVisible()
})

test('trials have rows, which are saved, and can be kept, named, deleted and restored later', async ({
  app
}) => {
  const { page } = app
  await tab(page, 'Runs').click()
  await goToTime(page, 1)
  await names(page).toEqual(['Run 1'])
  expect(await app.title()).not.toContain('(edited)')
  for (const e of [0.5, 0]) await tryRestitution(page, e)
  await sheet(page).toEqual(ROWS)
  await saveAs(app, 'trials')

  await button(page, 'Keep Run 2').click()
  await expect.poll(() => app.title()).toContain('(edited)')
  await type(page, { 'Name of Run 2': 'Run 3' })
  await expect(page.getByText('Another run has that name.')).toBeVisible()
  await type(page, { 'Name of Run 2': '=1+1' })
  await names(page).toEqual(['Run 1', '=1+1', 'Run 3'])
  await actOn(page, '=1+1', 'Delete')
  await names(page).toEqual(['Run 1', 'Run 3'])
  await app.clickMenu('undo')
  await names(page).toEqual(['Run 1', '=1+1', 'Run 3'])
  await expect(clock(page)).toHaveText('1.000 s')

  await button(page, 'Copy table').click()
  await expect.poll(() => readClipboard(app)).toMatch(/^Run\tRestitution\t"Velocity before, A x \(m\/s\)"\t/)
  expect((await readClipboard(app)).split('\n')[2]).toMatch(/^"'=1\+1"\t0.5\t2\t0\t-1\t0\t-0.1[56]/)

  await actOn(page, 'Run 1', 'Delete')
  await app.clickMenu('undo')
  await actOn(page, 'Run 1', 'Restore as the set-up')
  await expectFields(page, { 'Between balls': '1.00' })
  await goToTime(page, 1.5)
  await names(page).toEqual(['Run 1', '=1+1', 'Run 3'])

  const again = await app.restart(await saveAs(app, 'again'))
  await sheet(again.page).toEqual(ROWS.with(1, ROWS[1].with(0, '=1+1')))
})

test('columns, the graph and a row’s collision are chosen, and saved', async ({ app }) => {
  const { page } = app
  for (const [index, e] of [0.5, 0].entries()) {
    await tryRestitution(page, e, 1.5)
    await keepRun(page, `Run ${index + 1}`)
  }
  await tab(page, 'Runs').click()
  await button(page, 'Columns').click()
  for (const name of [
    'Velocity before',
    'Velocity after',
    'Total KE before',
    'Total KE after',
    'Mass ratio',
    'Energy lost'
  ])
    await page.getByRole('dialog').getByText(name, { exact: true }).click()
  await page.keyboard.press('Escape')
  await button(page, 'Graph').click()
  const graph = page.getByRole('img', { name: 'Energy lost against Restitution' })
  const points = () => graph.evaluate(({ chart }) => chart.data.datasets[0].data)
  await expect.poll(points).toEqual([0, 0.5].map((x) => ({ x, y: near(lossAt(x)) })))

  await list(page, 'Collision of Run 1').focus()
  await list(page, 'Collision of Run 1').selectOption({ label: '2: A with bottom side' })
  const rows = [
    ['Run 1', '0.5', '0.000', '–', '2: A with bottom side'],
    ['Run 2', '0', '2.160', '0.333', '1: A with B']
  ]
  await sheet(page).toEqual(rows)
  const again = await app.restart(await saveAs(app, 'chosen'))
  await sheet(again.page).toEqual(rows)
  await expect(again.page.getByRole('img', { name: 'Energy lost against Restitution' })).toBeVisible()
})

test('beside its graph at 1280 × 720, the sheet shows the columns that are plotted', async ({ launch }) => {
  const balls = starter.balls.map((ball) => ({ ...ball, position: [ball.position[0], 1] }))
  const { app, page } = await openExperiment(launch, { ...withPhysics({ track: true }), balls })
  await app.resize(1280, 720)
  await tab(page, 'Runs').click()
  for (const e of [1, 0.5]) await tryRestitution(page, e)
  await button(page, 'Graph').click()
  await pick(page, 'Plot', 'Total KE after (J)')
  for (const name of ['Restitution', 'Total KE after (J)'])
    await expect(page.getByRole('columnheader', { name })).toBeInViewport({ ratio: 0.98 })
  const headings = await page.locator('.lab-sheet thead').boundingBox()
  expect(headings.height).toBeLessThan(60)
})

test('the sheet follows 1D, the simple view and Hide results', async ({ launch }) => {
  const balls = starter.balls.map((ball) => ({ ...ball, position: [ball.position[0], 1] }))
  const view = { simple: true, hideResults: true }
  const { page } = await openExperiment(launch, { ...withPhysics({ track: true }), balls, view })
  await tab(page, 'Runs').click()
  await goToTime(page, 1)
  await expect(page.getByRole('table', { name: 'Lab sheet' })).toHaveCount(0)
  await page.locator('#bottom').getByRole('button', { name: 'Reveal' }).click()
  await sheet(page).toEqual([
    ['Run 1', '2.000', '−1.000', '−2.500', '0.500', '−1.000', '−1.000', '3.500', '3.500']
  ])
  await expect(choice(page, 'Sweeps')).toHaveCount(0)
})

test('a gas is kept from what was plotted, and says what it leaves out', async ({ launch }) => {
  const { app, page, file } = await openExperiment(launch, withPhysics({ restitution: 0.99 }, gas(500)))
  await goToTime(page, 20, '20.000 s')
  const { Kinetic } = await readPlot(page, 'Energy')
  await keepRun(page, 'Run 1')
  await expect(
    page.getByText(/Its lines are thinned.* It lists 1,000 of its [\d,]+ collisions/)
  ).toBeVisible()
  await expect(button(page, 'Run 1 (thinned)')).toBeVisible()
  await page.keyboard.press('Control+S')
  await expect.poll(() => app.title()).not.toContain('(edited)')
  const { series } = JSON.parse(readFileSync(file, 'utf8')).runs[0].record
  const { times, values } = series.find(({ quantity }) => quantity === 'kinetic')
  expect([times.at(-1), values[0], values.at(-1)]).toEqual([20, Kinetic[0].y, Kinetic.at(-1).y])
})

test('a slow Keep run shows its progress, and cancelling it keeps nothing and loses no row', async ({
  launch
}) => {
  const { app, page } = await openExperiment(launch, gas(30))
  await tab(page, 'Runs').click()
  await goToTime(page, 20)
  await expect(button(page, 'Keep Run 1')).toBeEnabled()
  const labs = async () => (await workersOf(page, 'labWorker')).length
  await expect.poll(labs, 'the worker that fills in rows').toBe(1)
  const release = await holdCalls(page, 'record')
  await button(page, 'Keep run').click()
  await expect.poll(labs).toBe(2)
  await page.getByRole('button', { name: /^Keeping: \d+%$/ }).click()
  await release()
  await expect(button(page, 'Keep run')).toBeVisible()
  await expect.poll(labs).toBe(1)
  await expect(button(page, 'Keep Run 1')).toBeEnabled()
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(await app.title()).not.toContain('(edited)')

  await tryRestitution(page, 0.5)
  await keepRun(page, 'Run 2')
})

test('a sweep of restitution gives the textbook loss, and is saved with the file', async ({ app }) => {
  const restitutions = Array.from({ length: 11 }, (_, i) => i / 10)
  async function expectSweep(page) {
    const graph = page.getByRole('img', { name: 'Energy lost against Restitution' })
    const points = await graph.evaluate(({ chart }) => chart.data.datasets[0].data)
    expect(points).toEqual(restitutions.map((x) => ({ x, y: near(lossAt(x)) })))
    expect(await readRows(page, 'Sweep')).toEqual(restitutions.map((e) => [String(e), lossAt(e).toFixed(3)]))
  }
  await tab(app.page, 'Runs').click()
  await choice(app.page, 'Sweeps').click()
  await type(app.page, { to: '1.5' })
  await button(app.page, 'Run sweep').click()
  await expect(
    app.page.getByText('physics.restitution is 1.5. It must be a number from 0 to 1.')
  ).toBeVisible()
  await type(app.page, { to: '1' })
  await button(app.page, 'Run sweep').click()
  await expectSweep(app.page)

  const { page } = await app.restart(await saveAs(app, 'swept'))
  await choice(page, 'Sweeps').click()
  await expectSweep(page)
  await button(page, 'Delete sweep').click()
  await expect(page.getByRole('table', { name: 'Sweep' })).toHaveCount(0)
})

test('a long sweep shows its progress, and cancelling it changes nothing', async ({ launch }) => {
  const { app, page } = await openExperiment(launch, gas(500))
  await beginLongSweep(page)
  await expect
    .poll(() => page.getByRole('progressbar', { name: 'Sweep' }).evaluate(({ value }) => value))
    .toBeGreaterThan(0)
  const workers = page.workers().length
  await button(page, 'Cancel').click()
  await expect(button(page, 'Run sweep')).toBeVisible()
  await expect.poll(() => page.workers().length).toBeLessThan(workers)
  await expect(field(page, 'Values')).toHaveValue('10000')
  expect(await app.title()).not.toContain('(edited)')
})

test('a run that is kept before its balls meet has their collision when it is reopened', async ({ app }) => {
  await tryRestitution(app.page, 1)
  await tryRestitution(app.page, 0.5, 0.2)
  await keepRun(app.page, 'Run 2')
  await goToTime(app.page, 1)
  const { page } = await app.restart(await saveAs(app, 'early'))
  await expect
    .poll(async () => (await readPlot(page, 'Energy'))['Run 2']?.at(-1))
    .toEqual({ x: 1, y: near(3.5 - lossAt(0.5)) })
  await tab(page, 'Runs').click()
  await sheet(page).toEqual(ROWS.slice(0, 2))
})

test('a new name for a ball leaves the run where it is, and the trial its one row', async ({
  app: { page }
}) => {
  await tab(page, 'Runs').click()
  await goToTime(page, 1)
  await sheet(page).toMatchObject([expect.arrayContaining(['1: A with B'])])
  await page.getByRole('button', { name: /^Details / }).click()
  await type(page, { Name: 'Cue' })
  await sheet(page).toMatchObject([expect.arrayContaining(['Run 1', '1: Cue with B'])])
  await expect(clock(page)).toHaveText('1.000 s')
})
