import { type } from '../editor'
import { expectTitle, fileNamed, pathOf, typeWidth, width } from '../files'
import { expect, test } from './tab'

const STARTER = 'Glancing blow'

for (const address of ['secure', 'plain'])
  test(`each tab keeps its own work, and only a closed tab’s is offered (${address})`, async ({
    visit,
    site
  }) => {
    const [one, two] = [await visit(site[address]), await visit(site[address])]
    await typeWidth(one, '5')
    await typeWidth(two, '6')
    // The second edit is too soon after the first to have been copied, and the third is still being typed.
    await type(two.page, { Height: '3' })
    await width(two).fill('8')
    for (const tab of [two, one]) await tab.page.reload()
    await expect(width(one)).toHaveValue('5')
    await expect(width(two)).toHaveValue('8')
    await expect(two.page.getByLabel('Height', { exact: true })).toHaveValue('3')
    await expectTitle(two, `${STARTER} (edited)`)

    await two.page.close()
    // On a busy machine an open tab may be slow to answer the roll call.
    await one.page.context().addInitScript(() => {
      const { timeout } = AbortSignal
      AbortSignal.timeout = (milliseconds) => timeout.call(AbortSignal, 8 * milliseconds)
    })
    const three = await visit(site[address])
    const question = three.page.getByRole('dialog', { name: 'Recover the work' })
    await expect(question.getByText(STARTER)).toHaveCount(1)
    await question.getByRole('button', { name: 'Not now' }).click()
    await three.answerDialogs('Recover')
    await three.clickMenu('recover')
    await expect(width(three)).toHaveValue('8')

    await three.answerDialogs('Don’t save')
    await three.clickMenu('new')
    await expect.poll(() => one.unsavedCopies()).toBe(1)
  })

test('edits survive a reload that comes before the browser has written any of them', async ({
  visit,
  site
}) => {
  const tab = await visit(site.plain)
  await typeWidth(tab, '5')
  await expect.poll(() => tab.unsavedCopies()).toBe(1)
  // As a slow disk does, this keeps every later write waiting.
  await tab.page.evaluate(async () => {
    const opening = indexedDB.open(`carom ${location.pathname}`)
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const copies = opening.result.transaction('copies', 'readwrite').objectStore('copies')
    const keepBusy = () => (copies.count().onsuccess = keepBusy)
    keepBusy()
  })
  await type(tab.page, { Width: '6', Mass: '2', Height: '3' })
  await tab.page.reload()
  await expect(tab.page.getByLabel('Height', { exact: true })).toHaveValue('3')
  await expect(width(tab)).toHaveValue('6')
  await expect.poll(() => tab.unsavedCopies()).toBe(1)
})

test('a duplicate of a tab neither takes its work nor gives it its own', async ({ visit, site }) => {
  const original = await visit(site.plain)
  await typeWidth(original, '5')
  await expect.poll(() => original.unsavedCopies()).toBe(1)
  // A browser's Duplicate copies the tab's history.
  const duplicate = await visit('about:blank')
  const state = await original.page.evaluate(() => history.state)
  await duplicate.page.addInitScript((state) => history.replaceState(state, ''), state)
  await duplicate.page.goto(site.plain)
  await typeWidth(duplicate, '6')
  await expect.poll(() => duplicate.unsavedCopies()).toBe(2)
  await original.page.reload()
  await expect(width(original)).toHaveValue('5')
})

test('the work of several closed tabs is discarded or recovered one at a time', async ({ visit, site }) => {
  const tabs = [await visit(site.plain), await visit(site.plain)]
  for (const [index, tab] of tabs.entries()) {
    await tab.openFile(fileNamed(`lab${index}.carom`))
    await typeWidth(tab, `${5 + index}`)
    await expect.poll(() => tab.unsavedCopies()).toBe(index + 1)
  }
  for (const { page } of tabs) await page.close()
  const tab = await visit(site.plain)
  await tab.page.getByRole('radio', { name: 'lab0.carom' }).check()
  await tab.answerDialogs('Recover')
  await tab.page.getByRole('button', { name: 'Discard' }).click()
  await expectTitle(tab, 'lab1.carom (edited)')
  await expect(width(tab)).toHaveValue('6')
  expect(await tab.unsavedCopies()).toBe(1)
})

test('a copy that is cleared away under an open tab is written again, whole', async ({ visit, site }) => {
  const tab = await visit(site.plain)
  await typeWidth(tab, '5')
  await expect.poll(() => tab.unsavedCopies()).toBe(1)
  const session = await tab.page.context().newCDPSession(tab.page)
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(site.plain).origin,
    storageTypes: 'indexeddb'
  })
  await typeWidth(tab, '6')
  await expect.poll(() => tab.unsavedCopies()).toBe(1)
  await tab.page.reload()
  await expect(width(tab)).toHaveValue('6')
})

test('a download that went astray can be opened again', async ({ visit, site }) => {
  const tab = await visit(site.plain)
  await typeWidth(tab, '5')
  await tab.answerDialogs(pathOf('lost.carom'))
  await tab.clickMenu('save')
  await expect.poll(() => tab.unsavedCopies()).toBe(0)
  await tab.clickMenu('new')
  await expectTitle(tab, 'Untitled')
  await tab.clickMenu('recent.0')
  await expectTitle(tab, 'lost.carom')
  await expect(width(tab)).toHaveValue('5')
})

test('full storage is said plainly', async ({ visit, site }) => {
  const { origin } = new URL(site.plain.replace('school', 'full'))
  const blank = await visit('about:blank')
  const session = await blank.page.context().newCDPSession(blank.page)
  await blank.page.goto(`${origin}/physics/carom/help/user-guide.html`)
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 })
  await blank.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2)
      try {
        localStorage.setItem(`${size}`, 'x'.repeat(size))
      } catch {
        continue
      }
  })
  const tab = await visit(`${origin}/physics/carom/`)
  await tab.clickMenu('darkTheme')
  await expect(tab.page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await typeWidth(tab, '5')
  await expect(tab.page.getByRole('alert')).toContainText('save often.The browser’s storage is full.')
})

test('forbidden storage is said plainly, and all else works', async ({ context, visit, site }) => {
  // As a browser does that is set to block all site data.
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError')
    }
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get })
  })
  const tab = await visit(site.plain)
  await typeWidth(tab, '5')
  await expect(tab.page.getByRole('alert')).toContainText('does not let this page store anything')
  await tab.answerDialogs(pathOf('kept.carom'))
  await tab.clickMenu('save')
  await expectTitle(tab, 'kept.carom')
})
