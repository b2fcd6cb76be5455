import { existsSync, readFileSync } from 'node:fs'
import { fillAndSave, readCsv } from '../exports'
import { expectTitle, fileNamed, pathOf, savedWidth, typeWidth } from '../files'
import { expect, expectActive, test, xdotool } from './desktop'

const [DIALOG, WINDOW] = [/^Save/, /– Carom$/]

const QUESTION = /^Carom$/

/** The dialog has no default button, so Enter would do nothing. */
const pressSave = () => xdotool('key', 'alt+s')

/** In the folder where the dialog opens, which must be the experiment's. */
async function choose(name: string) {
  await expectActive(DIALOG)
  xdotool('key', 'ctrl+a', 'type', name)
  pressSave()
}

test('a name typed without its extension is saved as an experiment, and then saved again unasked', async ({
  app
}) => {
  await typeWidth(app, '5')
  xdotool('key', 'ctrl+shift+s')
  await choose('my lab')
  await expectTitle(app, 'my lab.carom')
  expect(savedWidth(pathOf('my lab.carom'))).toBe(5)
  expect(existsSync(pathOf('my lab'))).toBe(false)

  await expectActive(WINDOW)
  await typeWidth(app, '6')
  xdotool('key', 'ctrl+s')
  await expectTitle(app, 'my lab.carom')
  expect(savedWidth(pathOf('my lab.carom'))).toBe(6)
})

test('Escape saves nothing', async ({ app }) => {
  await typeWidth(app, '5')
  xdotool('key', 'ctrl+shift+s')
  await expectActive(DIALOG)
  xdotool('key', 'Escape')
  await expectActive(/\(edited\) – Carom$/)
  expect(savedWidth(pathOf('lab.carom'))).toBe(4)
})

test('an existing file is replaced only with the user’s consent', async ({ app }) => {
  const path = fileNamed('lab - samples.csv', 'old')
  async function exportAndAnswer(...keys: string[]) {
    await app.clickMenu('export.samples')
    await fillAndSave(app, {})
    await expectActive(DIALOG)
    pressSave()
    await expectActive(QUESTION)
    xdotool('key', ...keys)
    await expectActive(WINDOW)
  }
  // Cancel is the default.
  await exportAndAnswer('Return')
  await expect.poll(() => app.menuItem('export.samples')).toMatchObject({ enabled: true })
  expect(readFileSync(path, 'utf8')).toBe('old')

  await exportAndAnswer('Tab', 'Return')
  await expect.poll(() => readFileSync(path, 'utf8')).toMatch(/^time \(s\),/)
})

test('an export goes where the dialog says', async ({ app }) => {
  await app.clickMenu('export.samples')
  await fillAndSave(app, { Until: 0.5, Every: 0.25 })
  await choose('samples')
  await expect(app.page.getByText('Exported “samples.csv”.')).toBeVisible()
  expect(readCsv(pathOf('samples.csv')).map((row) => row['A x (m)'])).toEqual([1, 1.5, 2])
})
