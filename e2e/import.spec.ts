import { readFileSync, writeFileSync } from 'node:fs'
import { starter } from '../src/experiment/starter'
import { writeExperiment } from '../src/experiment/writeExperiment'
import { expect, test, type App } from './app'

const TABLE = 'Trial 3;;;\nName;X (cm);Y (cm);R\nÄ;200;500;0,5\nÖ;600;560;0,5\n'

function fileWith(name: string, text: string | Buffer) {
  const path = test.info().outputPath(name)
  writeFileSync(path, text)
  return path
}

/** As the system does it, with a real file behind the drag. */
async function drop(app: App, file: string) {
  const session = await app.page.context().newCDPSession(app.page)
  const data = { items: [], files: [file], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data })
  }
}

test('an imported table is saved under a name of its own, even if its own is chosen', async ({ app }) => {
  const file = fileWith('trial.csv', TABLE)
  await app.answerDialogs(file, file)
  await app.clickMenu('import')
  await expect(app.page.getByText('Imported 2 balls from “trial.csv”.').first()).toBeVisible()
  await app.clickMenu('save')
  await expect.poll(() => app.title()).toBe('trial.csv.carom – Carom')
  expect(readFileSync(file, 'utf8')).toBe(TABLE)
  expect(JSON.parse(readFileSync(`${file}.carom`, 'utf8')).balls[1]).toMatchObject({
    name: 'Ö',
    position: [6, 5.6]
  })
})

test('dropped files open, and a bad cell is named with nothing lost', async ({ app }) => {
  await drop(app, fileWith('own.carom', writeExperiment(starter)))
  await expect.poll(() => app.title()).toBe('own.carom – Carom')
  await drop(app, fileWith('bad.csv', TABLE.replace('560', 'high')))
  await expect(app.page.getByText('Row 4, column "Y (cm)" is "high"').first()).toBeVisible()
  expect(await app.title()).toBe('own.carom – Carom')
  await drop(app, fileWith('list.txt', '1 .5 .5 0 0 .1 1 0 0 255'))
  await expect.poll(() => app.title()).toBe('list – Carom')
})

test('a table named on the command line opens, in UTF-16 too', async ({ launch }) => {
  const app = await launch(fileWith('trial.csv', Buffer.from(`\uFEFF${TABLE}`, 'utf16le')))
  expect(await app.title()).toBe('trial – Carom')
})
