// Each of these really ends, breaks or holds up a worker of the running app.
import { existsSync } from 'node:fs'
import { gas } from '../bench/scenes'
import { expect, test } from './app'
import { button, expectFields, type } from './editor'
import { beginExport, exported, readCsv } from './exports'
import { tab } from './panels'
import { openExperiment } from './playing'
import { clock, goToTime, readLedger, secondsShown } from './plots'
import { beginLongSweep, readRows } from './runs'
import { latestWorker, workersOf } from './workers'

const ENDED = 'A background worker ended unexpectedly.'

const alert = (page, title) => page.getByRole('alert').filter({ hasText: title })

/** Has the latest worker of a kind do this in a task of its own, once it is known to the window. */
async function inside(page, name, script) {
  const worker = await latestWorker(page, name)
  await worker.evaluate(`void setTimeout(() => { ${script} })`)
  return worker
}

/** Notes each worker that the page starts from now on, and has it load `url` if that is given. */
function watchStarts(page, url?) {
  return page.evaluate((url) => {
    globalThis.RealWorker ??= Worker
    globalThis.starts = []
    globalThis.Worker = class extends globalThis.RealWorker {
      constructor(script, options) {
        super(url ?? script, options)
        globalThis.starts.push({ name: options.name, worker: this })
      }
    }
  }, url)
}

test('a run whose worker closes or throws says so, and plays on from the same place', async ({ app }) => {
  const { page } = app
  await type(page, { 'Between balls': '0' })
  await goToTime(page, 0.7)
  const ledger = await readLedger(page)
  expect(ledger.Energy.Kinetic).toBe('1.340')

  for (const [script, cause] of [
    ['close()', ENDED],
    ['throw new Error("Out of memory.")', 'Out of memory.']
  ]) {
    const dead = await inside(page, 'runWorker', script)
    await expect(alert(page, 'The simulation stopped.')).toContainText(cause)
    await expect
      .poll(async () => (await workersOf(page, 'runWorker')).map((worker) => worker === dead))
      .toEqual([false])
    await expect(clock(page)).toHaveText('0.700 s')
    await expect.poll(() => readLedger(page)).toEqual(ledger)
    await button(page, 'Step forward').click()
    await goToTime(page, 0.7)
  }
  app.errors.splice(0, Infinity, ...app.errors.filter((error) => !error.includes('Out of memory.')))

  await button(page, 'Play').click()
  await expect.poll(() => secondsShown(page)).toBeGreaterThan(1)
  await inside(page, 'runWorker', 'performance.now = () => { throw new Error("The clock broke.") }')
  await expect(alert(page, 'The simulation stopped.')).toContainText('The clock broke.')
  await button(page, 'Play').click()
  await expect.poll(() => secondsShown(page)).toBeGreaterThan(2)
  await expectFields(page, { 'Between balls': '0.00' })
  expect(await app.menuItem('undo')).toMatchObject({ enabled: true })
})

test('a run whose worker cannot be loaded gives up after three, and Reset tries again', async ({ app }) => {
  const { page } = app
  await goToTime(page, 0.2)
  await watchStarts(page, 'missing.js')
  await inside(page, 'runWorker', 'close()')
  await expect(page.getByRole('region', { name: 'Ledger' })).toContainText('the simulation keeps stopping')
  await expect(alert(page, 'The simulation stopped.')).toContainText('could not be started')
  await expect(button(page, 'Play')).toBeDisabled()
  const starts = await page.evaluate(() => globalThis.starts.map(({ name }) => name))
  expect(starts.filter((name) => name === 'runWorker')).toHaveLength(2)
  app.errors.splice(0, Infinity, ...app.errors.filter((error) => !error.includes('404')))

  await watchStarts(page)
  await button(page, 'Reset').click()
  await goToTime(page, 0.3)
  // One that is terminated is as silent as one that closes itself.
  await page.evaluate(() => globalThis.starts.find(({ name }) => name === 'runWorker').worker.terminate())
  await expect(alert(page, 'The simulation stopped.')).toContainText(ENDED)
  await expect(clock(page)).toHaveText('0.300 s')
})

test('a busy worker is waited for, and a stuck one holds up neither Reset nor an edit', async ({ app }) => {
  const { page } = app
  await goToTime(page, 0.1)
  const busy = await inside(page, 'runWorker', 'for (const end = Date.now() + 3000; Date.now() < end; );')
  await goToTime(page, 0.2)
  expect(await workersOf(page, 'runWorker')).toEqual([busy])

  for (const [act, kinetic] of [
    [() => button(page, 'Reset').click(), '3.500'],
    [() => type(page, { 'Between balls': '0' }), '1.340']
  ] as const) {
    await inside(page, 'runWorker', 'for (;;);')
    await button(page, 'Play').click()
    await act()
    await expect(clock(page)).toHaveText('0.000 s')
    await goToTime(page, 0.6)
    expect((await readLedger(page)).Energy.Kinetic).toBe(kinetic)
  }
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('the preview and the lab sheet say that their workers died, and get new ones', async ({
  app: { page }
}) => {
  await goToTime(page, 0.1)
  await inside(page, 'previewWorker', 'close()')
  await expect(alert(page, 'The preview stopped.')).toContainText(ENDED)
  await expect.poll(() => workersOf(page, 'previewWorker')).toHaveLength(0)
  await type(page, { 'Between balls': '0' })
  await expect.poll(() => workersOf(page, 'previewWorker')).toHaveLength(1)

  await tab(page, 'Runs').click()
  await goToTime(page, 0.1)
  await inside(page, 'labWorker', 'close()')
  await expect(alert(page, 'lab sheet')).toContainText(ENDED)
  await goToTime(page, 0.7)
  await expect
    .poll(async () => (await readRows(page, 'Lab sheet')).at(-1).slice(-2))
    .toEqual(['1.340', '1: A with B'])
})

test('a sweep or an export whose worker dies says so, leaves nothing, and can be done again', async ({
  launch
}) => {
  const { app, page } = await openExperiment(launch, gas(100))
  await beginLongSweep(page)
  const progress = () => page.getByRole('progressbar').evaluate(({ value }) => value)
  await expect.poll(progress).toBeGreaterThan(0)
  await inside(page, 'labWorker', 'close()')
  await expect(alert(page, 'The sweep could not be run.')).toContainText(ENDED)
  await expect.poll(() => workersOf(page, 'labWorker')).toHaveLength(0)
  expect(await app.title()).not.toContain('(edited)')
  await type(page, { Values: '2' })
  await button(page, 'Run sweep').click()
  await expect.poll(() => readRows(page, 'Sweep')).toHaveLength(2)

  const file = test.info().outputPath('long.csv')
  await beginExport(app, 'samples', file, { Until: 1e6 })
  await expect(page.getByRole('progressbar')).toHaveAttribute('value')
  await inside(page, 'exportWorker', 'close()')
  await expect(alert(page, '“long.csv” could not be exported.')).toContainText(ENDED)
  expect(existsSync(file)).toBe(false)
  expect(readCsv(await exported(app, 'samples', 'short.csv', { Until: 1, Every: 0.5 }))).toHaveLength(3)
})

test('an edit whose worker dies says so, changes nothing, and can be made again', async ({ launch }) => {
  const { app, page } = await openExperiment(launch, gas(400))
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] !== 'edit') return postMessage.call(this, message, ...rest)
      Worker.prototype.postMessage = postMessage
      this.terminate()
    }
  })
  await app.clickMenu('track')
  await expect(page.getByText(ENDED)).toBeVisible()
  expect(await app.title()).not.toContain('(edited)')
  await app.clickMenu('track')
  await expect.poll(() => app.title()).toContain('(edited)')
})
