import {
  chmodSync,
  lstatSync,
  symlinkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync
} from 'node:fs'
import { dirname } from 'node:path'
import { gas } from '../bench/scenes'
import { MAX_FILE_BYTES } from '../src/experiment/limits'
import { starter } from '../src/experiment/starter'
import { writeExperiment } from '../src/experiment/writeExperiment'
import { expect, test, type App } from './app'

const pathOf = (name: string) => test.info().outputPath(name)
const savedWidth = (path: string) => JSON.parse(readFileSync(path, 'utf8')).arena.width
const width = (app: App) => app.page.getByRole('textbox', { name: 'Width' })
const expectTitle = (app: App, name: string) => expect.poll(() => app.title()).toBe(`${name} – Carom`)
const expectDialogs = (app: App, ...kinds: string[]) =>
  expect.poll(async () => (await app.dialogs()).map(({ kind }) => kind)).toEqual(kinds)

function fileWith(name: string, text = writeExperiment(starter)) {
  writeFileSync(pathOf(name), text)
  return pathOf(name)
}

async function typeWidth(app: App, value: string) {
  await width(app).fill(value)
  await width(app).press('Enter')
  await expect.poll(() => app.title()).toContain('(edited)')
}

test('an experiment is saved, and reopens the same in a new start', async ({ app, launch }) => {
  await expectTitle(app, 'Glancing blow')
  await typeWidth(app, '5.25')
  await app.answerDialogs(pathOf('trial 1.5'))
  await app.clickMenu('save')
  await expectTitle(app, 'trial 1.5.carom')
  expect((await app.dialogs())[0].defaultPath).toMatch(/Glancing blow\.carom$/)

  // Save now asks nothing, takes a number that is still being typed, and puts a new file in the old one's place.
  const file = pathOf('trial 1.5.carom')
  const { ino } = statSync(file)
  await width(app).fill('6')
  await app.page.keyboard.press('ControlOrMeta+S')
  await expect.poll(() => savedWidth(file)).toBe(6)
  await expectTitle(app, 'trial 1.5.carom')
  await expectDialogs(app, 'save')
  expect(statSync(file).ino).not.toBe(ino)
  expect(readdirSync(dirname(file))).toEqual(['trial 1.5.carom'])

  const again = await launch(file)
  await expect(width(again)).toHaveValue('6')
  await again.answerDialogs(pathOf('copy.carom'))
  await again.clickMenu('saveAs')
  await expectTitle(again, 'copy.carom')
  expect(readFileSync(pathOf('copy.carom'), 'utf8')).toBe(readFileSync(file, 'utf8'))
})

test('a file that cannot be opened says why, and leaves the experiment and its file as they were', async ({
  launch
}) => {
  const good = fileWith('good.carom')
  const brokenText = writeExperiment(starter).replace('"mass": 3', '"mass": -3')
  const broken = fileWith('broken.carom', brokenText)
  truncateSync(fileWith('huge.carom'), MAX_FILE_BYTES + 1)
  const app = await launch(good)
  await typeWidth(app, '7')

  for (const [path, reason] of [
    [broken, 'Ball "B": mass is -3'],
    [pathOf('huge.carom'), 'larger than the limit'],
    [pathOf('gone.carom'), 'no such file']
  ]) {
    await app.answerDialogs('Don’t Save', path)
    await app.clickMenu('open')
    await expect(app.page.getByText(reason)).toBeVisible()
  }
  rmSync(pathOf('huge.carom'))
  await expectTitle(app, 'good.carom (edited)')
  await app.clickMenu('save')
  await expect.poll(() => savedWidth(good)).toBe(7)
  expect(readFileSync(broken, 'utf8')).toBe(brokenText)
})

test('a broken file at launch leaves the starter, which is not tied to that file', async ({ launch }) => {
  const app = await launch(fileWith('broken.carom', '{ "format": '))
  await expect(app.page.getByText('not valid JSON')).toBeVisible()
  await expectTitle(app, 'Glancing blow')
  await app.clickMenu('save')
  await expectDialogs(app, 'save')
})

test('New and Open ask before replacing changes', async ({ launch }) => {
  const first = fileWith('first.carom')
  const app = await launch(first)
  await typeWidth(app, '7')
  await app.answerDialogs('Cancel')
  await app.clickMenu('new')
  await expectDialogs(app, 'message')
  await expect(width(app)).toHaveValue('7')

  const second = fileWith('second.carom')
  await app.answerDialogs('Save', second)
  await app.clickMenu('open')
  await expectTitle(app, 'second.carom')
  await expect(width(app)).toHaveValue('4')
  expect(savedWidth(first)).toBe(7)

  await typeWidth(app, '8')
  await app.answerDialogs('Don’t Save')
  await app.clickMenu('new')
  await expectTitle(app, 'Untitled')
  await app.clickMenu('save')
  await expectDialogs(app, 'message', 'message', 'open', 'message', 'save')
  expect(savedWidth(second)).toBe(4)
})

test('closing asks first, and stays open until the changes are on disk', async ({ app }) => {
  await typeWidth(app, '7')
  await app.answerDialogs('Cancel')
  await app.requestClose()
  await expectDialogs(app, 'message')

  await app.answerDialogs('Save')
  await app.requestClose()
  await expectDialogs(app, 'message', 'message', 'save')

  await app.answerDialogs('Save', pathOf('folder/work.carom'))
  await app.requestClose()
  await expect(app.page.getByText('“work.carom” could not be saved')).toBeVisible()
  await expectTitle(app, 'Glancing blow (edited)')

  mkdirSync(pathOf('folder'))
  await app.answerDialogs('Save', pathOf('folder/work.carom'))
  await Promise.all([app.electron.waitForEvent('close'), app.requestClose()])
  expect(savedWidth(pathOf('folder/work.carom'))).toBe(7)
})

test('closing can discard changes, and asks nothing once they are undone', async ({ launch }) => {
  const file = fileWith('work.carom')
  const discarding = await launch(file)
  await typeWidth(discarding, '7')
  await discarding.answerDialogs('Don’t Save')
  await Promise.all([discarding.electron.waitForEvent('close'), discarding.requestClose()])
  expect(savedWidth(file)).toBe(4)

  const undoing = await launch(file)
  await typeWidth(undoing, '7')
  await undoing.clickMenu('undo')
  await expectTitle(undoing, 'work.carom')
  await Promise.all([undoing.electron.waitForEvent('close'), undoing.requestClose()])
})

test('adding the extension never replaces another file without asking', async ({ app }) => {
  const other = fileWith('other.carom', 'precious')
  await app.answerDialogs(pathOf('other'), 'Cancel')
  await app.clickMenu('saveAs')
  await expectDialogs(app, 'save', 'message')
  await app.answerDialogs(pathOf('mine'))
  await app.clickMenu('saveAs')
  await expectTitle(app, 'mine.carom')
  expect(readFileSync(other, 'utf8')).toBe('precious')
})

test('a save goes through a link, and keeps a private file private', async ({ launch }) => {
  const target = fileWith('target.carom')
  chmodSync(target, 0o600)
  symlinkSync(target, pathOf('link.carom'))
  const app = await launch(pathOf('link.carom'))
  await typeWidth(app, '7')
  await app.clickMenu('save')
  await expectTitle(app, 'link.carom')
  expect(savedWidth(target)).toBe(7)
  expect(statSync(target).mode & 0o777).toBe(0o600)
  expect(lstatSync(pathOf('link.carom')).isSymbolicLink()).toBe(true)
})

test('a large experiment comes through the window unchanged', async ({ launch }) => {
  const text = writeExperiment(gas(20_000))
  const app = await launch(fileWith('gas.carom', text))
  await app.answerDialogs(pathOf('copy.carom'))
  await app.clickMenu('saveAs')
  await expectTitle(app, 'copy.carom')
  expect(readFileSync(pathOf('copy.carom'), 'utf8') === text).toBe(true)
})

test('closing asks about a number that is still being typed, and saves it', async ({ launch }) => {
  const file = fileWith('typed.carom')
  const app = await launch(file)
  await width(app).fill('7')
  await app.answerDialogs('Save')
  await app.requestClose()
  await expect.poll(() => app.page.isClosed()).toBe(true)
  expect(savedWidth(file)).toBe(7)
})

test('the window comes back at the size it had', async ({ app }) => {
  await app.resize(1010, 650)
  const again = await app.restart()
  await expect.poll(() => again.page.evaluate(() => innerWidth)).toBe(1010)
})
