import { readFileSync, rmSync, symlinkSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { gas } from '../bench/scenes'
import { expect, test } from './app'
import {
  answerHeard,
  drop,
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
import { openExperiment } from './playing'
import { beginLongSweep } from './runs'

const askToQuit = (app) => app.electron.evaluate(({ app }) => void setImmediate(() => app.quit()))

test('each window has its own experiment and menus, and all share the preferences', async ({ launch }) => {
  const file = fileNamed('first.carom')
  const first = await launch(file)
  await first.clickMenu('newWindow')
  const second = await first.windowTitled('Glancing blow')
  const [a, b] = await Promise.all([first, second].map(({ page }) => page.evaluate(() => screenY)))
  expect(b).not.toBe(a)

  await typeWidth(second, '7')
  await expect(width(first)).toHaveValue('4')
  await expect.poll(() => second.menuItem('undo')).toMatchObject({ enabled: true })
  expect(await first.menuItem('undo')).toMatchObject({ enabled: false })

  await first.clickMenu('darkTheme')
  await expect(second.page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect.poll(() => second.menuItem('darkTheme')).toMatchObject({ checked: true })

  await second.answerDialogs(file)
  await second.clickMenu('saveAs')
  await expect(second.page.getByRole('alert')).toContainText('open in another window')
  expect(savedWidth(file)).toBe(4)
})

test('quitting asks about each window, and Cancel stops it', async ({ launch }) => {
  const files = [fileNamed('a.carom'), fileNamed('b.carom')]
  const a = await launch(files[0])
  await a.startAgain([files[1]])
  const b = await a.windowTitled('b.carom')
  await typeWidth(a, '5')
  await typeWidth(b, '6')

  await a.answerDialogs('Save', 'Cancel')
  await askToQuit(a)
  await expectDialogs(a, 'message', 'message')
  expect(await a.titles()).toEqual([expect.stringContaining('(edited)')])

  await answerHeard((await a.titles())[0].startsWith('a.') ? a : b)
  await a.answerDialogs('Save')
  await Promise.all([a.electron.waitForEvent('close'), askToQuit(a)])
  expect(files.map(savedWidth)).toEqual([5, 6])
})

test('a second start opens its files in the first, and none of them twice', async ({ app }) => {
  const [a, b] = [fileNamed('a.carom'), fileNamed('b é.carom')]
  await expectTitle(app, 'Glancing blow')
  expect(await app.startAgain(['a.carom', pathToFileURL(b).href, a], pathOf(''))).toBe(0)
  await expectTitles(app, 'a.carom', 'b é.carom')

  await typeWidth(app, '7')
  symlinkSync(a, pathOf('link.carom'))
  await app.startAgain([pathOf('link.carom'), fileNamed('c.carom')])
  await expectTitles(app, 'a.carom (edited)', 'b é.carom', 'c.carom')
  await expectDialogs(app)
})

test('opening a file again offers what something else has since put in it', async ({ launch }) => {
  const file = fileNamed('handout.carom')
  const app = await launch(file)
  fileNamed('handout.carom', readFileSync(file, 'utf8').replace('"width": 4', '"width": 6'))
  await app.startAgain([file])
  await expectAsked(app, '“handout.carom” has been changed by something else.')
  await expect(width(app)).toHaveValue('4')

  await app.answerDialogs('Open the changed file')
  await app.startAgain([file])
  await expect(width(app)).toHaveValue('6')
  await expectTitles(app, 'handout.carom')
})

test('a drop asks before it replaces changes, and gives further files their own windows', async ({ app }) => {
  await typeWidth(app, '7')
  await drop(app, fileNamed('a.carom'))
  await expectAsked(app, 'Save the changes')
  await expectTitle(app, 'Glancing blow (edited)')
  await app.answerDialogs('Don’t save')
  await drop(app, pathOf('a.carom'), fileNamed('b.carom'))
  await expectTitles(app, 'a.carom', 'b.carom')
})

test('recent files outlast the app, lead dialogs, guard changes, and drop one that is gone', async ({
  launch
}) => {
  const before = await launch(fileNamed('R&D.carom'))
  await before.answerDialogs(pathOf('copy.carom'))
  await before.clickMenu('saveAs')
  await expectTitle(before, 'copy.carom')

  const app = await before.restart()
  const recent = async (index) => (await app.menuItem(`recent.${index}`))?.label.split(' – ')[0]
  await expect.poll(() => Promise.all([0, 1].map(recent))).toEqual(['copy.carom', 'R&&D.carom'])
  await app.clickMenu('saveAs')
  await expect.poll(() => app.dialogs()).toMatchObject([{ defaultPath: pathOf('Glancing blow.carom') }])
  await typeWidth(app, '7')
  await app.answerDialogs('Don’t save')
  await app.clickMenu('recent.1')
  await expectTitle(app, 'R&D.carom')
  await expectDialogs(app, 'save', 'message')

  rmSync(pathOf('copy.carom'))
  await app.clickMenu('recent.1')
  await expect(app.page.getByRole('alert')).toContainText('“copy.carom” could not be opened')
  expect(await recent(1)).toBeUndefined()
  await app.clickMenu('clearRecent')
  expect(await app.menuItem('openRecent')).toMatchObject({ enabled: false })
  expect(readFileSync(`${app.userData}/recent.json`, 'utf8')).toBe('[]')
})

test('closing, or New, asks before it stops a sweep', async ({ launch }) => {
  const { app, page } = await openExperiment(launch, gas(500))
  await beginLongSweep(page)
  await app.requestClose()
  await expectAsked(app, 'A sweep is under way.')
  await expect(page.getByRole('progressbar', { name: 'Sweep' })).toBeVisible()
  await app.answerDialogs('Stop')
  await app.clickMenu('new')
  await expectTitle(app, 'Untitled')
})
