import AxeBuilder from '@axe-core/playwright'
import { existsSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { serve, SITE } from '../../build/web/server'
import { field, sceneOf } from '../editor'
import { beginExport, readVideo } from '../exports'
import { expectTitle, fileNamed, pathOf, typeWidth, width } from '../files'
import { goToTime, readLedger } from '../plots'
import { expect, test } from './tab'

async function expectToPlay(page) {
  await goToTime(page, 0.7)
  expect((await readLedger(page)).Energy.Kinetic).toBe('3.500')
}

test('the first load, up to a collision, is under 1 MB compressed', async ({ context, visit, site }) => {
  const files = new Set<string>()
  context.on(
    'request',
    (request) => request.url().startsWith(site.plain) && files.add(request.url().slice(site.plain.length))
  )
  await expectToPlay((await visit(site.plain)).page)
  expect([...files].join()).toContain('anyWorker')
  const sizes = [...files].map((file) => gzipSync(readFileSync(`${SITE}/${file || 'index.html'}`)).length)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1e6)
})

test('after one visit it can be installed, and with its server gone it plays, exports and helps', async ({
  visit
}) => {
  const server = await serve(SITE, 0, '/once/')
  const [address] = server.resolvedUrls.local
  const first = await visit(address)
  await first.page.waitForFunction(() => navigator.serviceWorker.controller)
  const session = await first.page.context().newCDPSession(first.page)
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors')
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
  await first.page.close()
  await server.close()

  const tab = await visit(`${address}?from=class`)
  await expectToPlay(tab.page)
  await beginExport(tab, 'video', pathOf('run.mp4'), { Until: 0.2, Size: '720' })
  await expect.poll(() => existsSync(pathOf('run.mp4')), { timeout: 60_000 }).toBe(true)
  expect(readVideo(pathOf('run.mp4'))).toMatchObject({ width: 1280, frames: 6 })
  const [help] = await Promise.all([tab.page.waitForEvent('popup'), tab.page.keyboard.press('F1')])
  await help.getByRole('main').getByRole('link', { name: 'In a browser' }).click()
  await expect(help.getByRole('heading', { level: 1 })).toHaveText('In a browser')
})

test('in another site’s frame it plays, saves and opens', async ({ visit, site }) => {
  const server = await serve(
    fileNamed(
      'index.html',
      `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts allow-same-origin allow-downloads" src="${site.secure}" width="1200" height="680"></iframe>`
    ).replace(/index.html$/, ''),
    0
  )
  const tab = await visit(server.resolvedUrls.local[0])
  const frame = tab.page.frames()[1]
  await field(frame, 'Width').fill('5')
  await field(frame, 'Width').press('Enter')
  await tab.page.keyboard.press('ControlOrMeta+S')
  await frame.getByLabel('Name', { exact: true }).fill('framed')
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.page.keyboard.press('Enter')])
  expect(download.suggestedFilename()).toBe('framed.carom')
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).arena.width).toBe(5)

  await tab.answerDialogs(fileNamed('other.carom'))
  await tab.page.keyboard.press('ControlOrMeta+O')
  await expect(field(frame, 'Width')).toHaveValue('4')
  await frame.getByRole('button', { name: 'Play', exact: true }).click()
  await expect(frame.getByRole('timer')).toHaveText(/^[1-9]/)
  await server.close()
})

test('the menus keep off the browser’s keys, and say why something is disabled', async ({ visit, site }) => {
  const tab = await visit(site.plain)
  const { page } = tab
  for (const [id, reason] of [
    ['export.video', 'It needs an https address.'],
    ['largeType', 'Use the browser’s own zoom.']
  ]) {
    const item = await tab.findInMenus(id)
    await expect(item).toBeDisabled()
    await expect(item).toContainText(reason)
    await page.mouse.click(1270, 710)
  }
  await expect(await tab.findInMenus('new')).toHaveText('New')
  await expect(page.getByRole('menuitem', { name: 'Save', exact: true })).toContainText('Ctrl+S')
  await page.keyboard.press('Escape')
  await sceneOf(page).canvas.focus()
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog')).toContainText('Ctrl+F6')
  await expect(page.getByRole('dialog')).not.toContainText(/Ctrl\+(Shift\+)?[NL]\b/)
  await page.keyboard.press('Escape')

  expect((await new AxeBuilder({ page }).include('#menus').analyze()).violations).toEqual([])
  await tab.clickMenu('about')
  await expect(page.getByRole('dialog')).toContainText('MIT licence')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('where a page may keep hold of a file, Save writes it in place, and notices other changes', async ({
  context,
  visit,
  site
}) => {
  // No test can work the real dialogs. These give files that are real, in the browser's private folder.
  await context.addInitScript(() => {
    globalThis.fileAt = async (name) =>
      (await navigator.storage.getDirectory()).getFileHandle(name, { create: true })
    globalThis.showSaveFilePicker = ({ suggestedName }) => globalThis.fileAt(suggestedName)
  })
  const tab = await visit(site.secure)
  const { page } = tab
  const read = (name) =>
    page.evaluate(async (name) => (await (await globalThis.fileAt(name)).getFile()).text(), name)
  async function saveWidth(value, name) {
    await typeWidth(tab, value)
    await page.keyboard.press('ControlOrMeta+S')
    await expectTitle(tab, name)
    expect(JSON.parse(await read(name)).arena.width).toBe(Number(value))
  }
  const name = 'Glancing blow.carom'
  await saveWidth('5', name)
  await page.reload()
  await expect(width(tab)).toHaveValue('5')
  await saveWidth('6', name)

  await page.evaluate(
    async (name) =>
      new Blob(['theirs']).stream().pipeTo(await (await globalThis.fileAt(name)).createWritable()),
    name
  )
  await tab.answerDialogs('Save as…')
  await saveWidth('7', 'Glancing blow (mine).carom')
  expect(await read(name)).toBe('theirs')
})
