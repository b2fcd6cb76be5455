import { BrowserWindow, clipboard, nativeTheme } from 'electron'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { questionsAbout } from '../../host/questions'
import { BLANK_PAGE } from '../../host/webPage'
import { showAbout } from '../about'
import { askWhatToOpen } from '../files/choosers'
import { WindowExport } from '../files/windowExport'
import { WindowFile } from '../files/windowFile'
import { answerCalls, type Answers } from '../gateway'
import { openHelp } from '../helpWindow'
import { ICON } from '../icon'
import { pageAddress } from '../page'
import { ask, askToReopen } from '../questions'
import { CONFINED } from '../security'
import { PageLink } from './pageLink'
import { PageWatch } from './pageWatch'
import { WindowDocument } from './windowDocument'
import { WindowMenu } from './windowMenu'
import { nextPlace, rememberPlace } from './windowPlace'

/** What one window needs of the app as a whole. */
interface Desktop {
  /** The one in front comes first. */
  readonly labs: readonly LabWindow[]
  newWindow(): void
  openInOwnWindow(path: string): void
  offerRecovery(over: LabWindow): Promise<void>
}

/** A window with one experiment in it. */
export class LabWindow {
  readonly window: BrowserWindow
  readonly page: PageLink
  readonly document: WindowDocument
  private readonly watch: PageWatch
  private closing: Promise<boolean> | undefined

  constructor(private readonly desktop: Desktop) {
    const window = (this.window = createWindow(desktop.labs[0]?.window))
    this.page = new PageLink(window.webContents)
    const file = new WindowFile(window, (path) => this.otherWith(path) !== undefined)
    this.document = new WindowDocument(window, this.page, file)
    this.watch = new PageWatch(window, this.page, this.document)
    window.on('page-title-updated', (event) => event.preventDefault())
    window.on('close', (event) => {
      event.preventDefault()
      void this.close()
    })
    answerCalls(window.webContents, this.answers())
    window.loadURL(pageAddress()).catch(() => {})
  }

  show(): void {
    if (this.window.isMinimized()) this.window.restore()
    this.window.show()
  }

  /** For when its file is opened again. An outdated experiment must not pass for what the file now holds. */
  async showAgain(path: string): Promise<void> {
    const { window, document } = this
    this.show()
    if (!document.file.holds(path)) return
    const isOutdated = (await document.file.hasChangedOutside()) && !window.isDestroyed()
    if (isOutdated && (await askToReopen(window, document.name))) await document.bring({ path })
  }

  /** Asks about anything that would be lost. Resolves to whether the window closed. */
  close(): Promise<boolean> {
    return (this.closing ??= this.askAndClose().finally(() => (this.closing = undefined)))
  }

  private async askAndClose(): Promise<boolean> {
    const { page, watch, window } = this
    // Without a page nobody can be asked, so the recovery copy stays.
    if (page.isAlive) {
      if (!(await watch.responds()) || !(await page.ask('mayClose'))) return window.isDestroyed()
      await this.document.copy.discard()
    }
    window.destroy()
    return true
  }

  private otherWith(path: string): LabWindow | undefined {
    return this.desktop.labs.find((lab) => lab !== this && lab.document.has(path))
  }

  /** Brings forward any other window that has the file open, and says whether there was one. */
  private showOtherWith(path: string): boolean {
    const other = this.otherWith(path)
    void other?.showAgain(path)
    return other !== undefined
  }

  private openHere(path: string): void {
    if (!this.showOtherWith(path)) void this.document.bring({ path })
  }

  private answers(): Answers {
    const { window, page, document, desktop } = this
    const isOpen = (path: string) => desktop.labs.some((lab) => lab.document.file.holds(path))
    const exported = new WindowExport(window, document.file, isOpen)
    const menu = new WindowMenu(window, {
      command: (id) => page.isAlive && void page.ask('command', id),
      open: (path) => this.openHere(path),
      recover: () => void desktop.offerRecovery(this)
    })
    return {
      start: () => page.start(),
      reply: (ticket, answer) => page.reply(ticket, answer),
      setMenu: (items) => menu.update(items),
      setStatus: (status) => document.setStatus(status),
      newWindow: () => void desktop.newWindow(),
      ...questionsAbout(document, (question) => ask(window, question)),
      chooseFile: async (kind) => {
        const path = await askWhatToOpen(window, document.file.folder, kind)
        if (path !== undefined && !this.showOtherWith(path)) return document.offer({ path })
      },
      openDroppedPaths: (paths) =>
        paths.forEach((path, index) => (index === 0 ? this.openHere(path) : desktop.openInOwnWindow(path))),
      readFile: (id) => document.read(id),
      adopt: (id) => document.adopt(id),
      saveFile: (bytes, { chooseName }) => document.save(bytes, chooseName),
      addParts: (parts) => document.copy.addParts(parts),
      updateCopy: (outline, status) => document.updateCopy(outline, status),
      beginExport: (format, subject) => exported.begin(format, subject, document.status.title),
      writeExport: (bytes, position) => exported.write(bytes, position),
      printExport: () => exported.print(),
      finishExport: () => exported.finish(),
      discardExport: () => exported.discard(),
      readWebPage: () => readFile(join(import.meta.dirname, '..', BLANK_PAGE), 'utf8'),
      openHelp,
      showAbout: () => showAbout(window),
      copyText: (text) => clipboard.writeText(text),
      readClipboard: () => clipboard.readText(),
      setAppearance({ theme, zoom }) {
        nativeTheme.themeSource = theme
        window.webContents.setZoomFactor(zoom)
      }
    }
  }
}

function createWindow(front: BrowserWindow | undefined): BrowserWindow {
  const place = nextPlace(front)
  const window = new BrowserWindow({
    title: 'Carom',
    icon: ICON,
    width: 1440,
    height: 900,
    ...place?.bounds,
    minWidth: 900,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171f' : '#ffffff',
    webPreferences: { ...CONFINED, preload: join(import.meta.dirname, '../preload/index.cjs') }
  })
  if (place?.maximized) window.maximize()
  rememberPlace(window)
  return window
}
