import { existsSync } from 'node:fs'
import { fillAndSave, readCsv } from '../exports'
import { expectTitle, pathOf, savedWidth, typeWidth } from '../files'
import { expect, expectActive, test, xdotool } from './desktop'

const [DIALOG, WINDOW] = [/^Save/, /– Carom$/]

/** GTK asks its questions in windows with no title. */
const QUESTION = /^$|^(electron|carom)$/i

/** The dialog has no default button, so Enter would do nothing. */
const pressSave = () => xdotool('key', 'alt+s')

/** In the folder where the dialog opens, which must be the experiment's. */
async function choose(name: string) {
  await expectActive(DIALOG)
  xdotool('key', 'ctrl+a', 'type', name)
  pressSave()
}

async function acceptSuggestion() {
  xdotool('key', 'ctrl+shift+s')
  await expectActive(DIALOG)
  pressSave()
  await expectActive(QUESTION)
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

test('an existing file is replaced only with the user’s consent, and Escape saves nothing', async ({
  app
}) => {
  const path = pathOf('lab.carom')
  await typeWidth(app, '5')
  await acceptSuggestion()
  xdotool('key', 'Escape')
  await expectActive(DIALOG)
  xdotool('key', 'Escape')
  await expectActive(/\(edited\) – Carom$/)
  expect(savedWidth(path)).toBe(4)

  await acceptSuggestion()
  xdotool('key', 'alt+r')
  await expectTitle(app, 'lab.carom')
  expect(savedWidth(path)).toBe(5)
})

test('an export goes where the dialog says', async ({ app }) => {
  await app.clickMenu('export.samples')
  await fillAndSave(app, { Until: 0.5, Every: 0.25 })
  await choose('samples')
  await expect(app.page.getByText('Exported “samples.csv”.')).toBeVisible()
  expect(readCsv(pathOf('samples.csv')).map((row) => row['A x (m)'])).toEqual([1, 1.5, 2])
})
