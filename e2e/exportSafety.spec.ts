import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { starter } from '../src/experiment/starter'
import { expect, test } from './app'
import { beginExport, exported } from './exports'
import { answerHeard } from './files'
import { openExperiment } from './playing'

/** A folder with one old file in it. */
function oldFile(name) {
  const folder = test.info().outputPath(`for ${name}`)
  const file = join(folder, name)
  mkdirSync(folder)
  writeFileSync(file, 'old')
  return {
    file,
    isBeingWritten: () =>
      readdirSync(folder).some((other) => other !== name && statSync(join(folder, other)).size > 0),
    expectUntouched() {
      expect(readdirSync(folder)).toEqual([name])
      expect(readFileSync(file, 'utf8')).toBe('old')
    }
  }
}

const ENDLESS = { Until: 1e6, Every: 0.01 }

for (const [kind, name, fields] of [
  ['samples', 'long.csv', ENDLESS],
  ['video', 'long.mp4', { Until: 3000 }],
  ['report', 'long.pdf', { Until: 1e9 }]
]) {
  test(`cancelling ${name} leaves the old file and no other`, async ({ app }) => {
    const old = oldFile(name)
    await beginExport(app, kind, old.file, fields)
    const progress = app.page.getByRole('progressbar', { name: `Exporting “${name}”` })
    await expect.poll(async () => Number(await progress.getAttribute('value'))).toBeGreaterThan(0)
    expect(await app.menuItem('export.collisions')).toMatchObject({ enabled: false })
    await app.page.getByRole('button', { name: 'Cancel' }).click()
    await expect(app.page.getByText('was cancelled')).toBeVisible()
    old.expectUntouched()
    await exported(app, 'collisions', 'next.csv', {})
  })
}

test('closing the window in the middle of an export asks first, and leaves the old file and no other', async ({
  app
}) => {
  const old = oldFile('long.csv')
  await beginExport(app, 'samples', old.file, ENDLESS)
  await expect.poll(old.isBeingWritten).toBe(true)
  await app.requestClose()
  await expect
    .poll(() => app.dialogs())
    .toContainEqual(expect.objectContaining({ message: 'An export is under way. Stop it?' }))
  expect(old.isBeingWritten()).toBe(true)
  await answerHeard(app)
  await app.answerDialogs('Stop')
  await Promise.all([app.electron.waitForEvent('close'), app.requestClose()])
  old.expectUntouched()
})

test('a disk that fills up is named as the cause, and the old file stays', async ({ app }) => {
  const old = oldFile('long.csv')
  await beginExport(app, 'samples', old.file, ENDLESS)
  await expect.poll(old.isBeingWritten).toBe(true)
  await app.electron.evaluate(async (_, file) => {
    const handle = await process.getBuiltinModule('fs/promises').open(file)
    Object.getPrototypeOf(handle).write = () => Promise.reject({ code: 'ENOSPC' })
    await handle.close()
  }, old.file)
  await expect(app.page.getByRole('alert')).toContainText(
    '“long.csv” could not be exported.The disk is full.'
  )
  old.expectUntouched()
})

test('an export is refused a missing folder, and the open experiment by any name', async ({ launch }) => {
  const { app, page, file } = await openExperiment(launch, starter)
  const before = readFileSync(file, 'utf8')
  const link = test.info().outputPath('link.csv')
  symlinkSync(file, link)
  for (const [path, reason] of [
    [test.info().outputPath('missing/run.csv'), 'no such file or folder'],
    [file, 'the experiment that is open'],
    [link, 'the experiment that is open']
  ]) {
    await beginExport(app, 'samples', path, {})
    await expect(page.getByRole('alert')).toContainText(reason)
    await page.getByRole('button', { name: 'Dismiss' }).click()
  }
  expect(readFileSync(file, 'utf8')).toBe(before)
})

test('an export is refused the table that the balls came from', async ({ launch }) => {
  const file = test.info().outputPath('balls.csv')
  const table = 'x,y,r,vx\n0,0,0.1,1\n1,0,0.1,0\n'
  writeFileSync(file, table)
  const app = await launch(file)
  await beginExport(app, 'samples', file, {})
  await expect(app.page.getByRole('alert')).toContainText('the experiment that is open')
  expect(readFileSync(file, 'utf8')).toBe(table)
})

test('a name that gains its extension replaces a file only if the user agrees', async ({ app }) => {
  const old = oldFile('run.csv')
  await beginExport(app, 'samples', old.file.replace(/\.csv$/, ''), {})
  await expect
    .poll(() => app.dialogs())
    .toMatchObject([
      { defaultPath: expect.stringMatching(/Glancing blow - samples\.csv$/) },
      { message: '“run.csv” already exists. Replace it?' }
    ])
  old.expectUntouched()
})

test('the page can write nothing until the user has chosen a file', async ({ app }) => {
  const answer = await app.page.evaluate(() => window.carom.writeExport(new Uint8Array(1)))
  expect(answer.problem).toBe('No export is under way.')
})

test('a refused entry holds the dialog open', async ({ app }) => {
  await beginExport(app, 'samples', test.info().outputPath('run.csv'), { Until: -1 })
  await expect(app.page.getByText('Must be after the start.')).toBeVisible()
  expect(await app.dialogs()).toEqual([])
})

test('Enter accepts an export’s settings as they stand', async ({ app }) => {
  await beginExport(app, 'samples', test.info().outputPath('run.csv'))
  await expect(app.page.getByRole('button', { name: 'Save…' })).toBeFocused()
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByText('Exported “run.csv”.')).toBeVisible()
})
