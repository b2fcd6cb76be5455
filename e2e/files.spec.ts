import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  utimesSync,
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
import { expect, test } from './app'
import { type } from './editor'
import {
  answerHeard,
  expectAsked,
  expectDialogs,
  expectTitle,
  fileNamed,
  pathOf,
  savedWidth,
  typeWidth,
  width
} from './files'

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
  const good = fileNamed('good.carom')
  const brokenText = writeExperiment(starter).replace('"mass": 3', '"mass": -3')
  const broken = fileNamed('broken.carom', brokenText)
  truncateSync(fileNamed('huge.carom'), MAX_FILE_BYTES + 1)
  const app = await launch(good)
  await typeWidth(app, '7')

  for (const [path, reason] of [
    [broken, 'Ball "B": mass is -3'],
    [pathOf('huge.carom'), 'larger than the limit'],
    [pathOf('gone.carom'), 'no such file']
  ]) {
    await app.answerDialogs('Don’t save', path)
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
  const app = await launch(fileNamed('broken.carom', '{ "format": '))
  await expect(app.page.getByText('The file is damaged: it is cut short')).toBeVisible()
  await expectTitle(app, 'Glancing blow')
  await app.clickMenu('save')
  await expectDialogs(app, 'save')
})

test('New and Open ask before replacing changes', async ({ launch }) => {
  const first = fileNamed('first.carom')
  const app = await launch(first)
  await typeWidth(app, '7')
  await app.answerDialogs('Cancel')
  await app.clickMenu('new')
  await expectDialogs(app, 'message')
  await expect(width(app)).toHaveValue('7')

  const second = fileNamed('second.carom')
  await app.answerDialogs('Save', second)
  await app.clickMenu('open')
  await expectTitle(app, 'second.carom')
  await expect(width(app)).toHaveValue('4')
  expect(savedWidth(first)).toBe(7)

  await typeWidth(app, '8')
  await app.answerDialogs('Don’t save')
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
  await answerHeard(app)

  await app.answerDialogs('Save')
  await app.requestClose()
  await expectDialogs(app, 'message', 'message', 'save')
  await answerHeard(app)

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
  const file = fileNamed('work.carom')
  const discarding = await launch(file)
  await typeWidth(discarding, '7')
  await discarding.answerDialogs('Don’t save')
  await Promise.all([discarding.electron.waitForEvent('close'), discarding.requestClose()])
  expect(savedWidth(file)).toBe(4)

  const undoing = await launch(file)
  await typeWidth(undoing, '7')
  await undoing.clickMenu('undo')
  await expectTitle(undoing, 'work.carom')
  await Promise.all([undoing.electron.waitForEvent('close'), undoing.requestClose()])
})

test('adding the extension never replaces another file without asking', async ({ app }) => {
  const other = fileNamed('other.carom', 'precious')
  await app.answerDialogs(pathOf('other'), 'Cancel')
  await app.clickMenu('saveAs')
  await expectDialogs(app, 'save', 'message')
  await app.answerDialogs(pathOf('mine'))
  await app.clickMenu('saveAs')
  await expectTitle(app, 'mine.carom')
  expect(readFileSync(other, 'utf8')).toBe('precious')
})

test('a save goes through a link, and keeps a private file private', async ({ launch }) => {
  const target = fileNamed('target.carom')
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
  const app = await launch(fileNamed('gas.carom', text))
  await app.answerDialogs(pathOf('copy.carom'))
  await app.clickMenu('saveAs')
  await expectTitle(app, 'copy.carom')
  expect(readFileSync(pathOf('copy.carom'), 'utf8') === text).toBe(true)
})

test('closing asks about a number that is still being typed, and saves it', async ({ launch }) => {
  const file = fileNamed('typed.carom')
  const app = await launch(file)
  await width(app).fill('7')
  await app.answerDialogs('Save')
  await app.requestClose()
  await expect.poll(() => app.page.isClosed()).toBe(true)
  expect(savedWidth(file)).toBe(7)
})

test('Save and closing wait for an edit that a worker is making', async ({ launch }) => {
  const file = fileNamed('gas.carom', writeExperiment(gas(400)))
  const app = await launch(file)
  await width(app).fill('700')
  await app.page.keyboard.press('ControlOrMeta+s')
  await expect.poll(() => savedWidth(file)).toBe(700)
  await expectTitle(app, 'gas.carom')

  await width(app).fill('800')
  await app.answerDialogs('Save')
  await Promise.all([app.electron.waitForEvent('close'), app.requestClose()])
  expect(savedWidth(file)).toBe(800)
})

test('values typed faster than a worker can make their edits are all kept, in order', async ({ launch }) => {
  const crowd = gas(20_000)
  const file = fileNamed('gas.carom', writeExperiment(crowd))
  const app = await launch(file)
  await app.page.getByRole('button', { name: /^More / }).click()
  const typed = [
    ['Width', '900'],
    ['Width', String(crowd.arena.width)],
    ['Height', '800'],
    ['Gravity (downward)', '3'],
    ['Gravity (rightward)', '2']
  ]
  for (const [label, value] of typed) await type(app.page, { [label]: value })
  await app.clickMenu('save')
  await expect.poll(() => JSON.parse(readFileSync(file, 'utf8')).physics?.gravity).toEqual([2, -3])
  expect(JSON.parse(readFileSync(file, 'utf8')).arena).toMatchObject({
    width: crowd.arena.width,
    height: 800
  })
})

test('what is being typed outlasts an earlier edit that a worker then finishes', async ({ launch }) => {
  const app = await launch(fileNamed('gas.carom', writeExperiment(gas(20_000))))
  await width(app).fill('900')
  await width(app).press('Enter')
  await width(app).fill('95')
  await expectTitle(app, 'gas.carom (edited)')
  await app.page.keyboard.type('0')
  await expect(width(app)).toHaveValue('950')
})

test('the window comes back at the size it had', async ({ app }) => {
  await app.resize(1010, 650)
  const again = await app.restart()
  await expect.poll(() => again.page.evaluate(() => innerWidth)).toBe(1010)
})

test('a save that fails says why, and leaves the old file whole and the work open', async ({ launch }) => {
  const folder = pathOf('folder')
  mkdirSync(folder)
  const text = writeExperiment(gas(3000))
  const file = fileNamed('folder/gas.carom', text)
  const app = await launch(file)
  await typeWidth(app, '700')
  async function expectFailure(reason) {
    await app.clickMenu('save')
    await expect(app.page.getByRole('alert').filter({ hasText: 'could not be saved' })).toContainText(reason)
    await expectTitle(app, 'gas.carom (edited)')
  }

  chmodSync(file, 0o444)
  await expectFailure('read-only')
  chmodSync(file, 0o644)

  if (process.platform === 'linux') {
    // The system takes the first half, and refuses the rest.
    const limit = (bytes) =>
      execFileSync('prlimit', [`--pid=${app.electron.process().pid}`, `--fsize=${bytes}:`])
    limit(text.length >> 1)
    await expectFailure(/larger than|too large/)
    await typeWidth(app, '800')
    await expect(app.page.getByText('cannot be kept safe from a crash')).toBeVisible()
    limit('unlimited')
    await typeWidth(app, '700')
  }
  expect(readdirSync(folder)).toEqual(['gas.carom'])
  expect(readFileSync(file, 'utf8') === text).toBe(true)

  rmSync(folder, { recursive: true })
  await expectFailure(`Its folder, ${folder}, cannot be found.`)
  mkdirSync(folder)
  await app.clickMenu('save')
  await expectTitle(app, 'gas.carom')
  expect(savedWidth(file)).toBe(700)
  await expect(app.page.getByText('could not be saved')).toBeHidden()
})

test('a file that something else has changed is overwritten only if the user says so', async ({ launch }) => {
  const file = fileNamed('shared.carom')
  const app = await launch(file)
  function changeOutside(from, to) {
    writeFileSync(file, readFileSync(file, 'utf8').replace(`"width": ${from}`, `"width": ${to}`))
    utimesSync(file, 1000, 1000)
  }

  utimesSync(file, 1000, 1000)
  await typeWidth(app, '5')
  await app.clickMenu('save')
  await expectTitle(app, 'shared.carom')
  await expectDialogs(app)

  // Its size and its date stay the same.
  changeOutside(5, 6)
  await typeWidth(app, '7')
  await app.clickMenu('save')
  await expectAsked(app, '“shared.carom” has been changed by something else.')
  await expectTitle(app, 'shared.carom (edited)')
  expect(savedWidth(file)).toBe(6)

  await app.answerDialogs('Overwrite')
  await app.clickMenu('save')
  await expectTitle(app, 'shared.carom')
  expect(savedWidth(file)).toBe(7)

  changeOutside(7, 8)
  await typeWidth(app, '9')
  await app.answerDialogs('Save as…', pathOf('mine.carom'))
  await app.clickMenu('save')
  await expectTitle(app, 'mine.carom')
  expect([savedWidth(file), savedWidth(pathOf('mine.carom'))]).toEqual([8, 9])
})

test('a save whose worker dies says so, and the next one works', async ({ launch }) => {
  const file = fileNamed('work.carom')
  const app = await launch(file)
  await typeWidth(app, '7')
  await app.page.evaluate(() => {
    const Real = Worker
    globalThis.Worker = function (url, options) {
      const worker = new Real(url, options)
      if (options.name !== 'fileWorker') return worker
      globalThis.Worker = Real
      worker.addEventListener('message', () => worker.terminate())
      return worker
    }
  })
  await app.clickMenu('save')
  await expect(app.page.getByRole('alert')).toContainText('could not be saved')
  expect(savedWidth(file)).toBe(4)
  await app.clickMenu('save')
  await expect.poll(() => savedWidth(file)).toBe(7)
})
