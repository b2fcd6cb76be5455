import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, parse } from 'node:path'
import { electronEnvironment, electronPath, SANDBOX_FLAGS } from '../src/cli/runtime/electron'

const ROOT = join(import.meta.dirname, '..')

/** The built app, running with a fresh user-data folder and with its native dialogs answered by script. */
export class App {
  /** Uncaught exceptions and console errors of the page. */
  readonly errors: string[] = []
  private successor: App | undefined

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    private readonly userData: string
  ) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  static async launch(file?: string, userData = mkdtempSync(join(tmpdir(), 'carom-profile-'))) {
    const electron = await _electron.launch({
      executablePath: electronPath(),
      args: [ROOT, `--user-data-dir=${userData}`, ...SANDBOX_FLAGS, ...(file ? [file] : [])],
      env: electronEnvironment(),
      chromiumSandbox: true
    })
    await electron.evaluate(scriptDialogs)
    const app = new App(electron, await electron.firstWindow(), userData)
    await app.page.waitForLoadState()
    if (file) {
      const isSettled = async () =>
        (await app.title()).startsWith(parse(file).name) ||
        app.page.getByText('could not be opened').isVisible()
      await expect.poll(isSettled, { message: `opening ${file}`, timeout: 60_000 }).toBe(true)
    }
    return app
  }

  title() {
    return this.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())
  }

  menuItem(id: string) {
    return this.electron.evaluate(({ Menu }, id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id)
      return item && { label: item.label, enabled: item.enabled, checked: item.checked }
    }, id)
  }

  /** Waits until the item is enabled, as a user would have to. */
  async clickMenu(id: string) {
    await expect.poll(() => this.menuItem(id), `menu item ${id}`).toMatchObject({ enabled: true })
    await this.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  }

  /** Queues answers for the next dialogs: a path for Open or Save, or a button's label. Others are cancelled. */
  answerDialogs(...answers: string[]) {
    return this.electron.evaluate((_, answers) => void globalThis.dialogs.answers.push(...answers), answers)
  }

  /** Every dialog so far, as `{ kind: 'open' | 'save' | 'message', message, detail, defaultPath }`. */
  dialogs() {
    return this.electron.evaluate(() => globalThis.dialogs.shown)
  }

  /** Sets the size of the page, in CSS pixels. */
  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      [width, height]
    )
    await this.page.waitForFunction((width) => innerWidth === width, width)
  }

  /** Presses the window's close button. */
  requestClose() {
    return this.electron.evaluate(({ BrowserWindow }) => {
      setImmediate(() => BrowserWindow.getAllWindows()[0].close())
    })
  }

  /** Ends the app, whatever is unsaved. */
  async quit() {
    if (this.successor) {
      await this.successor.quit()
      this.errors.push(...this.successor.errors)
      return
    }
    await this.end()
    rmSync(this.userData, { recursive: true, force: true, maxRetries: 5 })
  }

  /** Ends the app and returns a new start of it, with the same preferences. Quitting this one quits that. */
  async restart(file?: string) {
    await this.end()
    return (this.successor = await App.launch(file, this.userData))
  }

  private async end() {
    if (!this.page.isClosed()) {
      await this.electron.evaluate(({ BrowserWindow }) => {
        for (const window of BrowserWindow.getAllWindows()) window.removeAllListeners('close')
      })
    }
    await this.electron.close()
  }
}

function scriptDialogs({ dialog }) {
  const { answers, shown } = (globalThis.dialogs = { answers: [], shown: [] })
  dialog.showOpenDialog = async (_window, { defaultPath }) => {
    shown.push({ kind: 'open', defaultPath })
    return { canceled: answers.length === 0, filePaths: answers.splice(0, 1) }
  }
  dialog.showSaveDialog = async (_window, { defaultPath }) => {
    shown.push({ kind: 'save', defaultPath })
    return { canceled: answers.length === 0, filePath: answers.shift() }
  }
  dialog.showMessageBox = async (_window, { message, detail, buttons = [], cancelId = 0 }) => {
    shown.push({ kind: 'message', message, detail })
    return { response: buttons.includes(answers[0]) ? buttons.indexOf(answers.shift()) : cancelId }
  }
}

export const test = base.extend<{ launch: typeof App.launch; app: App }>({
  /** Starts the app, on a file if given. The test fails if any page that it launched reported an error. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use) => {
    const apps: App[] = []
    await use(async (file) => {
      apps.push(await App.launch(file))
      return apps.at(-1)
    })
    for (const app of apps) await app.quit()
    expect(apps.flatMap((app) => app.errors)).toEqual([])
  },
  /** The app on its starter example. */
  app: async ({ launch }, use) => use(await launch())
})

export { expect }
