import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { drop, fileNamed } from './files'

const TABLE = 'Trial 3;;;\nName;X (cm);Y (cm);R\nÄ;200;500;0,5\nÖ;600;560;0,5\n'

test('an imported table is saved under a name of its own, even if its own is chosen', async ({ app }) => {
  const file = fileNamed('trial.csv', TABLE)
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
  await drop(app, fileNamed('own.carom'))
  await expect.poll(() => app.title()).toBe('own.carom – Carom')
  await drop(app, fileNamed('bad.csv', TABLE.replace('560', 'high')))
  await expect(app.page.getByText('Row 4, column "Y (cm)" is "high"').first()).toBeVisible()
  expect(await app.title()).toBe('own.carom – Carom')
  await drop(app, fileNamed('list.txt', '1 .5 .5 0 0 .1 1 0 0 255'))
  await expect.poll(() => app.title()).toBe('list – Carom')
})

test('a table named on the command line opens, in UTF-16 too', async ({ launch }) => {
  const app = await launch(fileNamed('trial.csv', Buffer.from(`\uFEFF${TABLE}`, 'utf16le')))
  expect(await app.title()).toBe('trial – Carom')
})

test('an import names its code page and what it passed over, and a paste what it changed', async ({
  app
}) => {
  const { page } = app
  await drop(app, fileNamed('report.pdf', '%PDF-1.4'))
  await expect(page.getByRole('alert')).toContainText('This is not a Carom experiment. Carom opens')
  await drop(
    app,
    fileNamed('carts.csv', Buffer.from('Chariots\nNom;x;v;r\nléger;1;0,5;0,1\nlourd;2;0;0,1\n', 'latin1'))
  )
  await expect(
    page.getByText(/Imported 2 balls.*read as ISO-8859-1.*Passed over row 1/).first()
  ).toBeVisible()
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('x\ty\tvy\tr\n1.5\t1\t2\t0.1\n'))
  await app.clickMenu('paste')
  await expect(page.getByText('Moved A onto the track. Dropped the vy of A').first()).toBeVisible()
})
