import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync
} from 'node:fs'
import { join } from 'node:path'
import { gas } from '../bench/scenes'
import { writeExperiment } from '../src/experiment/writeExperiment'
import { expect, test, type App } from './app'
import { button, field, sceneOf, type } from './editor'
import { beginExport } from './exports'
import {
  expectAsked,
  expectDialogs,
  expectTitle,
  expectTitles,
  fileNamed,
  pathOf,
  savedWidth,
  typeWidth,
  width
} from './files'
import { tab } from './panels'
import { keepRun, readRows } from './runs'

function copies({ userData }: App) {
  const folder = join(userData, 'recovery')
  const names = existsSync(folder) ? readdirSync(folder) : []
  return names.filter((name) => name.endsWith('.recovery')).map((name) => join(folder, name))
}

const copied = (app: App) =>
  copies(app)
    .map((path) => readFileSync(path, 'utf8'))
    .join()
const expectCopied = (app: App, text: string) =>
  expect.poll(() => copied(app).includes(text), text).toBe(true)

async function tryRestitution(app: App, restitution: string) {
  await tab(app.page, 'Set-up').click()
  await type(app.page, { 'Between balls': restitution })
  await app.clickMenu('nextCollision')
  await expect(app.page.getByRole('timer', { name: 'Time' })).toHaveText(/0.533/)
}

/** Playwright cannot use a page once it has crashed, so these work through the main process. */
const inPage = (app: App, script: string) =>
  app.look(({ webContents }, script) => {
    const [contents] = webContents.getAllWebContents()
    return contents.isCrashed() || contents.isLoading() ? '' : contents.executeJavaScript(script)
  }, script)
const expectShown = (app: App, text: string) =>
  expect.poll(() => inPage(app, 'document.body.innerText')).toContain(text)
const crashPage = (app: App) =>
  app.electron.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents()
    process.kill(contents.getOSProcessId(), 'SIGKILL')
    return new Promise((resolve) => contents.once('render-process-gone', () => resolve(undefined)))
  })

test('after a kill, every window comes back with its unsaved work, its runs and its file', async ({
  app
}) => {
  await tryRestitution(app, '0.5')
  await keepRun(app.page, 'Run 1')
  await tryRestitution(app, '0.25')
  await tab(app.page, 'Runs').click()
  await expect
    .poll(async () => (await readRows(app.page, 'Lab sheet')).map((row) => row.length > 3))
    .toEqual([true, true])
  await tab(app.page, 'Notes').click()
  await field(app.page, 'Notes').fill('Still typing')
  const rows = await readRows(app.page, 'Lab sheet')

  const file = fileNamed('shared.carom')
  await app.startAgain([file])
  const other = await app.windowTitled('shared.carom')
  await tab(other.page, 'Set-up').click()
  await typeWidth(other, '7.125')
  await expectCopied(app, 'Still typing')
  await expectCopied(app, '7.125')
  expect([...copies(app), join(app.userData, 'recovery')].map((path) => statSync(path).mode & 0o777)).toEqual(
    [0o600, 0o600, 0o700]
  )
  await app.kill()

  writeFileSync(file, readFileSync(file, 'utf8').replace('"width": 4', '"width": 5'))
  const tied = await app.restart(file, 'Recover')
  await expectTitles(tied, 'Glancing blow (edited)', 'shared.carom (edited)')
  expect((await tied.dialogs())[0].detail).toMatch(/“Glancing blow”.*\n“shared.carom”/)
  const untitled = await tied.windowTitled('Glancing blow')
  await tab(untitled.page, 'Notes').click()
  await expect(field(untitled.page, 'Notes')).toHaveValue('Still typing')
  await tab(untitled.page, 'Runs').click()
  await expect.poll(() => readRows(untitled.page, 'Lab sheet')).toEqual(rows)
  await button(untitled.page, 'Keep Run 2').click()
  await expect(untitled.page.getByText('Kept as “Run 2”')).toBeVisible()

  await tied.answerDialogs('Overwrite')
  await tied.clickMenu('save')
  await expectAsked(tied, 'changed by something else')
  await expect.poll(() => savedWidth(file)).toBe(7.125)
  await expect.poll(() => copies(app).length).toBe(1)
  await untitled.answerDialogs('Don’t save')
  await untitled.requestClose()
  await expect.poll(() => copies(app)).toEqual([])
})

test('only Discard gives up the work: not Escape, nor a kill straight after recovery', async ({ app }) => {
  await typeWidth(app, '7.125')
  await expectCopied(app, '7.125')
  await app.kill()

  const second = await app.restart()
  await expectAsked(second, 'Recover the work')
  await second.answerDialogs('Recover')
  await second.clickMenu('recover')
  await expect(width(second)).toHaveValue('7.125')
  await second.kill()
  expect(copied(app)).toContain('7.125')

  const third = await second.restart(undefined, 'Discard')
  await expect.poll(() => copies(app)).toEqual([])
  await expectTitle(third, 'Glancing blow')
})

test('a drag that never pauses is copied as it goes', async ({ app }) => {
  const scene = sceneOf(app.page)
  await scene.hold([1, 0.9], [0.5, 0.5])
  const places = new Set()
  for (let step = 0; places.size < 3; step++) {
    await app.page.mouse.move(...(await scene.pixel([0.5 + (step % 97) / 100, 0.5])))
    for (const [, x] of copied(app).matchAll(/"name":"A","position":\[([\d.]+)/g)) places.add(x)
  }
  expect(places.size).toBeGreaterThan(2)
})

test('a signal to end keeps even a number that is being typed', async ({ app }) => {
  await width(app).fill('7.125')
  await app.kill('SIGTERM')
  const again = await app.restart(undefined, 'Recover')
  await expect(width(again)).toHaveValue('7.125')
})

test('a damaged copy is named and set aside, and the hidden file of a killed export is cleared', async ({
  app
}) => {
  await typeWidth(app, '7.125')
  await beginExport(app, 'samples', pathOf('long.csv'), { Until: 1e6, Every: 0.01 })
  await expect.poll(() => readdirSync(pathOf(''))).toEqual([expect.stringMatching(/\.part$/)])
  await expectCopied(app, '7.125')
  await app.kill()
  const [copy] = copies(app)
  writeFileSync(copy, copied(app).replaceAll('7.125', '7.126'))

  const again = await app.restart()
  await expectAsked(again, 'is damaged')
  await expectTitle(again, 'Glancing blow')
  expect(existsSync(`${copy}.damaged`)).toBe(true)
  await expect.poll(() => readdirSync(pathOf(''))).toEqual([])
})

test('a window whose process dies comes back whole, and stops trying if it keeps dying', async ({
  launch
}) => {
  const crowd = gas(5000)
  const file = fileNamed('gas.carom', writeExperiment(crowd))
  const edited = (width) => writeExperiment({ ...crowd, arena: { ...crowd.arena, width } })
  const app = await launch(file)
  await typeWidth(app, '700.125')
  await expectCopied(app, '700.125')

  for (let crash = 1; crash <= 2; crash++) {
    await crashPage(app)
    await expectShown(app, 'stopped unexpectedly')
    await expectTitle(app, 'gas.carom (edited)')
  }
  await app.answerDialogs('Save a copy…', pathOf('rescued.carom'))
  await crashPage(app)
  await expectTitle(app, 'Glancing blow')
  expect(readFileSync(pathOf('rescued.carom'), 'utf8') === edited(700.125)).toBe(true)
  expect(copies(app)).toEqual([])
})

test('a window that hangs can be restarted, and saves to its own file', async ({ launch }) => {
  const file = fileNamed('work.carom')
  const app = await launch(file)
  await typeWidth(app, '7.125')
  await expectCopied(app, '7.125')
  const isHung = app.page.waitForEvent('console')
  await app.page.evaluate('void setTimeout(() => { console.log("now"); for (;;); })')
  await isHung
  await app.answerDialogs('Restart window')
  await app.requestClose()
  await expectAsked(app, 'not responding')
  await expect.poll(() => app.page.evaluate('1').catch(() => 'gone')).toBe('gone')
  await expectShown(app, 'stopped unexpectedly')
  await app.clickMenu('save')
  await expect.poll(() => savedWidth(file)).toBe(7.125)
  await expectDialogs(app, 'message')
})

test('a window whose process is frozen can be restarted too', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that freezes a process.')
  await typeWidth(app, '7.125')
  await expectCopied(app, '7.125')
  await app.answerDialogs('Restart window')
  const processId = () => app.look(({ webContents }) => webContents.getAllWebContents()[0].getOSProcessId())
  const frozen = await processId()
  process.kill(frozen, 'SIGSTOP')
  await app.requestClose()
  await expectAsked(app, 'not responding')
  await expect.poll(processId).not.toBe(frozen)
  await expectShown(app, 'stopped unexpectedly')
  await expectTitle(app, 'Glancing blow (edited)')
})

test('work that had just reached its file at a kill is not taken for an outside change', async ({
  launch
}) => {
  const file = fileNamed('work.carom')
  const killed = await launch(file)
  await typeWidth(killed, '7.125')
  await expectCopied(killed, '7.125')
  const [copy] = copies(killed)
  const journal = readFileSync(copy)
  await killed.clickMenu('save')
  await expect.poll(() => copies(killed)).toEqual([])
  await killed.kill()
  writeFileSync(copy, journal)

  const app = await killed.restart(undefined, 'Recover')
  await expectTitle(app, 'work.carom (edited)')
  await app.clickMenu('save')
  await expectTitle(app, 'work.carom')
  await expectDialogs(app, 'message')
})

test('nor is a save that went through as the window’s process died', async ({ launch }) => {
  const file = fileNamed('work.carom')
  const app = await launch(file)
  await typeWidth(app, '7.125')
  await expectCopied(app, '7.125')
  // The title is set once the file is written, and before the page hears of it.
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    window.setTitle = () => {
      delete window.setTitle
      process.kill(window.webContents.getOSProcessId(), 'SIGKILL')
    }
  })
  await app.clickMenu('save')
  await expect.poll(() => app.page.evaluate('1').catch(() => 'gone')).toBe('gone')
  await expectShown(app, 'stopped unexpectedly')
  expect(savedWidth(file)).toBe(7.125)
  await app.clickMenu('selectAll')
  await app.clickMenu('delete')
  await app.clickMenu('save')
  await expectTitle(app, 'work.carom')
  expect(readFileSync(file, 'utf8')).not.toContain('"mass"')
  await expectDialogs(app)
})

test('an exception, in drawing the window or in the main process, traps no work', async ({ launch }) => {
  const file = fileNamed('work.carom')
  const app = await launch(file)
  await typeWidth(app, '7')
  await app.electron.evaluate(() => void setImmediate(() => null.boom))
  await expect(app.page.getByRole('alert')).toContainText('Something went wrong')

  await app.page.evaluate(() => {
    const { createElement } = document
    document.createElement = (name) => {
      if (name === 'textarea') throw new Error('No text areas today')
      return createElement.call(document, name)
    }
  })
  await tab(app.page, 'Notes').click()
  await expect(app.page.getByText('could not draw this window')).toBeVisible()
  await button(app.page, 'Save').click()
  await expect.poll(() => savedWidth(file)).toBe(7)
  await button(app.page, 'Try again').click()
  await expect(width(app)).toHaveValue('7')
  expect(app.errors.splice(0).join()).toContain('No text areas today')
})

test('a trial that Undo leaves on the sheet is asked about, recovered and saved', async ({ launch }) => {
  const file = fileNamed('lab.carom')
  const app = await launch(file)
  await tryRestitution(app, '0.5')
  await app.clickMenu('undo')
  await expect(field(app.page, 'Between balls')).toHaveValue('1.00')
  await tab(app.page, 'Runs').click()
  const rows = [expect.arrayContaining(['Run 1', '1.880'])]
  await expect.poll(() => readRows(app.page, 'Lab sheet')).toEqual(rows)
  await app.clickMenu('new')
  await expectAsked(app, 'Save the changes')
  await expectCopied(app, 'otherIs')
  await app.kill()

  const recovered = await app.restart(undefined, 'Recover')
  await expectTitle(recovered, 'lab.carom (edited)')
  await recovered.answerDialogs('Save')
  await Promise.all([recovered.electron.waitForEvent('close'), recovered.requestClose()])
  const { page } = await recovered.restart(file)
  await tab(page, 'Runs').click()
  await expect.poll(() => readRows(page, 'Lab sheet')).toEqual(rows)
})

test('a copy that release 1.0 left comes back whole, with its kept run and its trial', async ({ app }) => {
  await app.kill()
  mkdirSync(join(app.userData, 'recovery'), { recursive: true })
  const copy = join(app.userData, 'recovery', 'bba5af90-3c74-46b0-b902-3fc8b7143457.recovery')
  copyFileSync(join(import.meta.dirname, '../test/fixtures/version1/trial.recovery'), copy)
  const { page } = await app.restart(undefined, 'Recover')
  await tab(page, 'Notes').click()
  await expect(field(page, 'Notes')).toHaveValue('Still typing')
  await tab(page, 'Runs').click()
  // As that release showed them.
  const before = ['2.000', '0.000', '−1.000', '0.000']
  await expect
    .poll(() => readRows(page, 'Lab sheet'))
    .toEqual([
      ['Run 1', '0.5', ...before, '−0.160', '−1.620', '−0.280', '0.540', '3.500', '1.880', '1: A with B'],
      ['Run 2', '0.25', ...before, '0.200', '−1.350', '−0.400', '0.450', '3.500', '1.475', '1: A with B']
    ])
})
