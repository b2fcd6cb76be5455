import AxeBuilder from '@axe-core/playwright'
import { readDocs } from '../build/help/docs'
import manifest from '../package.json' with { type: 'json' }
import { expect, test } from './app'
import { openHelp } from './help'

const title = (help) => help.getByRole('heading', { level: 1 })

test('F1 opens the guide in one window of its own, whose links and anchors work', async ({ app }) => {
  await app.page.getByRole('application').waitFor()
  const help = await openHelp(app, () => app.page.keyboard.press('F1'))
  await expect(title(help)).toHaveText('User guide')

  await help.getByRole('main').getByRole('link', { name: 'Building an experiment' }).first().click()
  await expect(title(help)).toHaveText('Building an experiment')

  const contents = help.getByRole('navigation')
  await contents.getByRole('link', { name: 'The model' }).click()
  await expect(title(help)).toHaveText('The model')
  const lastSection = help.getByRole('heading', { level: 2 }).last()
  await expect(lastSection).not.toBeInViewport()
  await contents.getByRole('link', { name: await lastSection.textContent(), exact: true }).click()
  await expect(lastSection).toBeInViewport()

  await app.page.evaluate(() => window.carom.openHelp())
  expect(app.electron.windows()).toHaveLength(2)
  await expect(title(help)).toHaveText('The model')
})

test('every page of Help shows its pictures and passes axe, and Help follows the theme', async ({ app }) => {
  const help = await openHelp(app)
  // Playwright would otherwise choose the scheme itself.
  await help.emulateMedia({ colorScheme: null })
  async function audit(page) {
    await help.goto(`app://help/${page.replace('.md', '.html')}`)
    const unseen = await help.evaluate(
      () => [...document.images].filter((image) => !image.naturalWidth).length
    )
    expect.soft(unseen, page).toBe(0)
    const { violations } = await new AxeBuilder({ page: help }).setLegacyMode().analyze()
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        page
      )
      .toEqual([])
  }

  await app.clickMenu('lightTheme')
  await expect(help.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)')
  for (const page of Object.keys(readDocs())) if (page.endsWith('.md')) await audit(page)

  await app.clickMenu('darkTheme')
  await expect(help.locator('body')).toHaveCSS('background-color', 'rgb(24, 27, 35)')
  await audit('user-guide.md')
})

test('Quit in Help ends the app, when Help is all that is left', async ({ app }) => {
  test.skip(process.platform === 'darwin', 'Quit is in the application’s menu there.')
  const help = await openHelp(app)
  const id = await (await app.electron.browserWindow(help)).evaluate((window) => window.id)
  await Promise.all([app.page.waitForEvent('close'), app.requestClose()])
  const quit = (_, id) => void setImmediate(() => globalThis.menuOf(id).getMenuItemById('quit').click())
  await Promise.all([app.electron.waitForEvent('close'), app.electron.evaluate(quit, id)])
  expect(help.isClosed()).toBe(true)
})

test('About gives the versions and the licence, and leads to the notices', async ({ app }) => {
  await app.answerDialogs('Licences')
  const help = await openHelp(app, () => app.clickMenu('about'))
  const [{ message, detail }] = await app.dialogs()
  expect(message).toBe(`Carom ${manifest.version}`)
  expect(detail).toContain('MIT licence')
  expect(detail).toContain(`Electron ${await app.electron.evaluate(() => process.versions.electron)}`)
  await expect(help.getByRole('heading', { name: /^konva / })).toBeAttached()
})
