import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, parse } from 'node:path'
import { electronEnvironment, electronPath, SANDBOX_FLAGS } from '../src/cli/runtime/electron'
import { test as base } from './display'

const ROOT = join(import.meta.dirname, '..')

const argumentsFor = (userData: string, root = ROOT) => [
  root,
  `--user-data-dir=${userData}`,
  ...SANDBOX_FLAGS,
  // Emulating a GPU costs a fifth of a test. Benchmarks and screenshots keep theirs.
  ...(process.env.TEST_WORKER_INDEX ? ['--disable-gpu'] : [])
]

/** After a resize, the panels take their sizes in one frame, and the camera follows in the next. */
export const awaitLayout = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
  })

/** A window of the built app, which has a fresh user-data folder and its native dialogs answered by script. */
export class App {
  private successor: App | undefined

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    private readonly windowId: number,
    readonly userData: string,
    /** Uncaught exceptions and console errors of all the app's pages. */
    readonly errors: string[]
  ) {}

  /**
   * `answers` are for the dialogs that come at the start. The last argument can name a copy of the app, what
   * starts it, and more variables.
   */
  static async launch(
    file?: string,
    userData = mkdtempSync(join(tmpdir(), 'carom-profile-')),
    answers = [],
    { root = ROOT, executablePath = electronPath(), env = {} } = {}
  ) {
    const script = join(root, 'e2e/scriptedDesktop.cjs')
    const electron = await _electron.launch({
      executablePath,
      args: ['--require', script, ...argumentsFor(userData, root), ...(file ? [file] : [])],
      env: { ...electronEnvironment(), DIALOG_ANSWERS: JSON.stringify(answers), ...env },
      chromiumSandbox: true
    })
    const errors = []
    electron.context().on('weberror', (fault) => errors.push(fault.error().stack ?? fault.error().message))
    electron.context().on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    const announced = await App.around(await electron.firstWindow(), { electron, userData, errors })
    // Windows that open together are announced in any order.
    const app =
      announced.windowId === 1 ? announced : await announced.otherWindow((other) => other.windowId === 1)
    if (file) {
      const isSettled = async () =>
        (await app.title()).startsWith(parse(file).name) ||
        app.page.getByText('could not be opened').isVisible()
      await expect.poll(isSettled, { message: `opening ${file}`, timeout: 60_000 }).toBe(true)
    }
    return app
  }

  private static async around(page: Page, { electron, userData, errors }) {
    await page.waitForLoadState()
    const id = await (await electron.browserWindow(page)).evaluate((window) => window.id)
    return new App(electron, page, id, userData, errors)
  }

  /** Reads from the main process. Its debugger can lose an answer if it breaks in on running code. */
  look(read, argument?) {
    return this.electron.evaluate(read, argument).catch((error) => {
      if (!error.message.includes('garbage collected')) throw error
      return this.look(read, argument)
    })
  }

  title() {
    return this.look(({ BrowserWindow }, id) => BrowserWindow.fromId(id).getTitle(), this.windowId)
  }

  /** Of all the app's windows, sorted. */
  titles() {
    return this.look(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .map((window) => window.getTitle())
        .sort()
    )
  }

  /** Waits for another window, whose title begins so. */
  windowTitled(start: string) {
    return this.otherWindow(async (other) => (await other.title()).startsWith(start))
  }

  private async otherWindow(isWanted): Promise<App> {
    let found
    await expect(async () => {
      for (const page of this.electron.windows().filter((page) => page !== this.page)) {
        const other = await App.around(page, this)
        if (await isWanted(other)) found = other
      }
      expect(found, 'the other window').toBeDefined()
    }).toPass({ timeout: 30_000 })
    return found
  }

  menuItem(id: string) {
    return this.look(
      (_, [windowId, id]) => {
        const item = globalThis.menuOf(windowId)?.getMenuItemById(id)
        return item && { label: item.label, enabled: item.enabled, checked: item.checked }
      },
      [this.windowId, id]
    )
  }

  /** Waits until the item is enabled, as a user would have to. */
  async clickMenu(id: string) {
    await expect.poll(() => this.menuItem(id), `menu item ${id}`).toMatchObject({ enabled: true })
    await this.electron.evaluate(
      (_, [windowId, id]) => globalThis.menuOf(windowId).getMenuItemById(id).click(),
      [this.windowId, id]
    )
  }

  /** Queues answers for the next dialogs: a path for Open or Save, or a button's label. Others are cancelled. */
  answerDialogs(...answers: string[]) {
    return this.electron.evaluate((_, answers) => void globalThis.dialogs.answers.push(...answers), answers)
  }

  /** Every dialog so far, as `{ kind: 'open' | 'save' | 'message', message, detail, defaultPath }`. */
  dialogs() {
    return this.look(() => globalThis.dialogs.shown)
  }

  /** Sets the size of the page, in CSS pixels. */
  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, [id, width, height]) => BrowserWindow.fromId(id).setContentSize(width, height),
      [this.windowId, width, height]
    )
    await this.page.waitForFunction((width) => innerWidth === width, width)
    await awaitLayout(this.page)
  }

  /** Presses the window's close button. */
  requestClose() {
    return this.electron.evaluate(({ BrowserWindow }, id) => {
      setImmediate(() => BrowserWindow.fromId(id).close())
    }, this.windowId)
  }

  /** Starts the app a second time, as a double-click does, and gives that process's exit code. */
  async startAgain(files: string[], cwd?: string) {
    const options = { env: electronEnvironment(), cwd, stdio: 'ignore' } as const
    const [code] = await once(
      spawn(electronPath(), [...argumentsFor(this.userData), ...files], options),
      'exit'
    )
    return code
  }

  /** How many recovery copies of unsaved work there are. */
  unsavedCopies() {
    const folder = join(this.userData, 'recovery')
    return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.recovery')).length : 0
  }

  /** Sends the app a signal, and waits for it to end. */
  async kill(signal: NodeJS.Signals = 'SIGKILL') {
    const process = this.electron.process()
    await Promise.all([once(process, 'exit'), process.kill(signal)])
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

  /** Ends the app if need be, and returns a new start of it on the same folder. Quitting this one quits that. */
  async restart(file?: string, ...answers: string[]) {
    await this.end()
    return (this.successor = await App.launch(file, this.userData, answers))
  }

  private async end() {
    const stopAsking = this.electron.evaluate(({ app, BrowserWindow }) => {
      app.removeAllListeners('before-quit')
      for (const window of BrowserWindow.getAllWindows()) window.removeAllListeners('close')
    })
    // It may have ended already.
    await stopAsking.catch(() => {})
    await this.electron.close()
  }
}

export const test = base.extend<{ launch: typeof App.launch; app: App }>({
  /** Starts the app, on a file if given. The test fails if any page that it launched reported an error. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use) => {
    const apps: App[] = []
    await use(async (...settings) => {
      apps.push(await App.launch(...settings))
      return apps.at(-1)
    })
    for (const app of apps) await app.quit()
    expect(apps.flatMap((app) => app.errors)).toEqual([])
  },
  /** The app on its starter example. */
  app: async ({ launch }, use) => use(await launch())
})

export { expect }
