import jsQR from 'jsqr'
import { execFileSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { deflateSync } from 'node:zlib'
import { PNG } from 'pngjs'
import { starter } from '../../src/experiment/starter'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { button, field } from '../editor'
import { beginExport } from '../exports'
import { expectTitle, fileNamed, pathOf, typeWidth, width } from '../files'
import { expect, test } from './tab'

const fragmentOf = (text) => `#e1.${deflateSync(text).toString('base64url')}.end`
const titled = (title) => writeExperiment({ ...starter, title })

test('the desktop asks once for the site, and its link and QR code open the experiment there', async ({
  app,
  visit,
  site
}) => {
  const { page } = app
  await typeWidth(app, '5')
  await app.clickMenu('export.link')
  await field(page, 'Address of your Carom site').fill(site.plain)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible()
  await button(page, 'Close').click()

  await typeWidth(app, '6')
  await app.clickMenu('export.link')
  await expect(page.getByRole('dialog').getByText('Copied.')).toBeVisible()
  const link = await app.look(({ clipboard }) => clipboard.readText())
  const { data, ...size } = PNG.sync.read(await page.getByRole('img', { name: 'QR code' }).screenshot())
  expect(jsQR(new Uint8ClampedArray(data), size.width, size.height).data).toBe(link)

  const tab = await visit(link)
  await expect(width(tab)).toHaveValue('6')
  await expectTitle(tab, starter.title)
  expect(tab.page.url()).toBe(link)
  await typeWidth(tab, '7')
  expect(tab.page.url()).toBe(site.plain)

  // Plain http has only the old way to copy.
  await tab.clickMenu('export.link')
  await expect(tab.page.getByRole('dialog').getByText('Copied.')).toBeVisible()
  await tab.page.keyboard.press('Escape')
  await tab.page.getByRole('tab', { name: 'Notes' }).click()
  const title = field(tab.page, 'Title')
  await title.clear()
  await title.press('ControlOrMeta+V')
  await expect(title).toHaveValue(new RegExp(`^${site.plain}#e1\\.`))
})

test('a bad link says why, and no link replaces unsaved work unasked', async ({ visit, site }) => {
  const tab = await visit(site.plain)
  const { page } = tab
  await typeWidth(tab, '5')
  const good = fragmentOf(titled('Sent'))
  for (const [fragment, reason, ...answers] of [
    [good.slice(0, -30), 'cut short'],
    [good.replace('e1', 'e2'), 'a newer Carom'],
    [fragmentOf(' '.repeat(9e6)), 'larger than the limit of 8 MB'],
    [fragmentOf(titled('Sent').replace(/"version": \d+/, '"version": 99')), 'version is 99', 'Don’t save']
  ]) {
    await tab.answerDialogs(...answers)
    await page.goto(site.plain + fragment)
    await expect(page.getByRole('alert')).toContainText(new RegExp(`The link could not be opened.*${reason}`))
    await expect(page).toHaveURL(site.plain)
  }
  await page.goto(site.plain + good)
  await button(page, 'Cancel').click()
  await page.reload()
  await expect(width(tab)).toHaveValue('5')

  await tab.answerDialogs('Don’t save')
  await page.goto(site.plain + good)
  await expectTitle(tab, 'Sent')
})

test('carom page writes the app under 4 MB, with text as text, its own Help and its own recovery', async ({
  context,
  visit
}) => {
  const title = `</script><!--<img src=x onerror=alert(1)> $& é`
  const [one, two] = [title, 'Other'].map((title, index) => {
    const out = pathOf(`${index}.html`)
    execFileSync(process.execPath, [
      'out/cli/carom.js',
      'page',
      fileNamed('lab.carom', titled(title)),
      '--out',
      out
    ])
    expect(statSync(out).size).toBeLessThan(4e6)
    return pathToFileURL(out).href
  })
  await context.setOffline(true)
  const first = await visit(one)
  await expect(first.page.getByRole('heading', { level: 1 })).toHaveText(title)
  await typeWidth(first, '5')
  await expect.poll(() => first.unsavedCopies()).toBe(1)
  await first.page.close()

  const other = await visit(two)
  await expectTitle(other, 'Other')
  expect(await other.unsavedCopies()).toBe(0)
  const [help] = await Promise.all([other.page.waitForEvent('popup'), other.clickMenu('userGuide')])
  await help.getByRole('main').getByRole('link', { name: 'Exporting' }).click()
  await expect(help.getByRole('heading', { level: 1 })).toHaveText('Exporting')

  const again = await visit(one, 'Recover')
  await expect(width(again)).toHaveValue('5')
  await beginExport(again, 'page', pathOf('copy.html'))
  await expect.poll(() => existsSync(pathOf('copy.html'))).toBe(true)
  await expect(width(await visit(pathToFileURL(pathOf('copy.html')).href))).toHaveValue('5')
})
