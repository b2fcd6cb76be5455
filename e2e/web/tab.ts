import { expect, type BrowserContext, type Page } from '@playwright/test'
import { renameSync } from 'node:fs'
import { basename, isAbsolute, parse } from 'node:path'
import { serve, SITE } from '../../build/web/server'
import { awaitLayout, test as base } from '../app'

/** A tab of Chromium with the app in it. It can be worked as `App` works a window, so one test serves both. */
export class Tab {
  private readonly answers: string[] = []

  private constructor(
    readonly page: Page,
    private readonly address: string
  ) {}

  /** `answers` are for the questions that come at the start. */
  static async open(context: BrowserContext, address: string, ...answers: string[]) {
    const tab = new Tab(await context.newPage(), address)
    await tab.answerDialogs(...answers)
    await tab.standBy()
    await tab.page.goto(address)
    await expect(tab.page.locator('#root[style*=opacity]')).toHaveCount(0)
    return tab
  }

  /** Gives the queued answers. Without one, a question stays for the test to look at. */
  private async standBy() {
    const { page, answers } = this
    const takePath = () => (isAbsolute(answers[0] ?? '') ? answers.shift() : undefined)
    page.on('filechooser', (chooser) => chooser.setFiles(takePath() ?? []))
    page.on('download', async (download) => {
      const path = takePath()
      if (!path) return
      await download.saveAs(`${path}.part`)
      renameSync(`${path}.part`, path)
    })
    await page.exposeFunction('printToFile', async () => {
      const path = takePath()
      await page.pdf({ path: `${path}.part`, preferCSSPageSize: true })
      renameSync(`${path}.part`, path)
    })
    await page.exposeFunction('questionCame', async () => {
      const question = page.locator('.question')
      if (answers.length === 0) return
      if (!isAbsolute(answers[0]))
        return question.getByRole('button', { name: answers.shift(), exact: true }).click()
      await question.getByLabel('Name').fill(basename(answers[0]))
      await page.keyboard.press('Enter')
    })
    await page.addInitScript(() => {
      globalThis.print = () => void globalThis.printToFile()
      let last
      new MutationObserver(() => {
        const question = document.querySelector('.question')
        if (question && question !== last) void globalThis.questionCame()
        last = question
      }).observe(document, { childList: true, subtree: true })
    })
  }

  async answerDialogs(...answers: string[]) {
    this.answers.push(...answers)
  }

  title() {
    return this.page.title()
  }

  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height })
    await awaitLayout(this.page)
  }

  /** Looks through the menus with the mouse, and leaves open the one that has the item. */
  async findInMenus(id: string) {
    const { page } = this
    const item = page.locator(`[role^=menuitem][data-key="${id}"]`)
    const titles = page.getByRole('toolbar', { name: 'Menus', includeHidden: true }).locator('button')
    await titles.first().click()
    for (const title of await titles.all()) {
      await title.hover({ force: true })
      await expect(title).toHaveAttribute('aria-expanded', 'true')
      if (await item.isVisible()) return item
      for (const within of await page.locator('[role=menuitem][aria-haspopup]:not([aria-disabled])').all()) {
        await within.click()
        await expect(within).toHaveAttribute('aria-expanded', 'true')
        if (await item.isVisible()) return item
      }
    }
    throw new Error(`No menu has ${id}.`)
  }

  async clickMenu(id: string) {
    await (await this.findInMenus(id)).click()
  }

  async openFile(file: string) {
    await this.answerDialogs(file)
    await this.clickMenu('open')
    await expect.poll(() => this.title()).toContain(parse(file).name)
  }

  requestClose() {
    return this.page.close({ runBeforeUnload: true })
  }

  unsavedCopies() {
    return this.page.evaluate(async () => {
      const name = `carom ${location.pathname}`
      if (!(await indexedDB.databases()).some((database) => database.name === name)) return 0
      const done = (request) =>
        new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)))
      const database: IDBDatabase = await done(indexedDB.open(name))
      const copies: { edited }[] = await done(database.transaction('copies').objectStore('copies').getAll())
      database.close()
      return copies.filter(({ edited }) => edited).length
    })
  }

  async kill() {
    const session = await this.page.context().newCDPSession(this.page)
    session.send('Page.crash').catch(() => {})
    await this.page.waitForEvent('crash')
  }

  async restart(_file?: undefined, ...answers: string[]) {
    await this.page.close()
    return Tab.open(this.page.context(), this.address, ...answers)
  }
}

const FOLDER = '/physics/carom/'

export const test = base.extend<{ host; visit }, { site }>({
  /** The built site, in a folder of a server: at an address that browsers trust, and over plain http. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(SITE, 0, FOLDER)
      const secure = server.resolvedUrls.local[0]
      await use({ secure, plain: secure.replace('127.0.0.1', 'school.test') })
      await server.close()
    },
    { scope: 'worker' }
  ],
  /** Opens a tab. The test fails if any page reports an error, or asks anything of another computer. */
  visit: async ({ context }, use) => {
    const errors = []
    context.on('weberror', (fault) => errors.push(fault.error().stack ?? fault.error().message))
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    context.on('request', (request) => {
      const isOwn = /^(blob:|data:|file:|http:\/\/(127\.0\.0\.1|\w+\.test):)/.test(request.url())
      if (!isOwn || request.method() !== 'GET') errors.push(`${request.method()} ${request.url()}`)
    })
    await use((address, ...answers) => Tab.open(context, address, ...answers))
    expect(errors).toEqual([])
  },
  host: ['desktop', { option: true }],
  launch: ({ host, launch, visit, site }, use) =>
    use(
      host === 'desktop'
        ? launch
        : async (file) => {
            const tab = await visit(site.plain)
            if (file) await tab.openFile(file)
            return tab
          }
    )
})

/** The tests that `declare` makes run on the desktop, and again in a browser over plain http. */
export function onBothHosts(declare: () => void) {
  for (const host of ['desktop', 'browser'])
    test.describe(host, () => {
      test.use({ host })
      declare()
    })
}

export { expect }
