import { BrowserWindow, clipboard, nativeTheme } from 'electron'
import { basename, join } from 'node:path'
import type { DocumentStatus } from '../preload/bridge'
import { askAboutChanges } from './dialogs'
import { answerCalls, notify } from './gateway'
import { PAGE_URL } from './page'
import { WindowExport } from './windowExport'
import { WindowFile } from './windowFile'
import { WindowMenu } from './windowMenu'
import { lastPlace, rememberPlace } from './windowPlace'

/** Opens a window with one experiment in it: that of `launchPath`, or else the starter. */
export function openLabWindow(launchPath: string | undefined): void {
  const window = createWindow()
  const file = new WindowFile(window)
  const exported = new WindowExport(window, file)
  const menu = new WindowMenu(window)
  let status: DocumentStatus = { title: '', edited: false, typing: false }
  let asking = false

  const name = () => (file.path ? basename(file.path) : status.title || 'Untitled')

  function showTitle(): void {
    if (window.isDestroyed()) return
    window.setTitle(`${name()}${status.edited ? ' (edited)' : ''} – Carom`)
    window.setDocumentEdited(status.edited)
    window.setRepresentedFilename(file.path ?? '')
  }

  async function askBeforeClosing(): Promise<void> {
    asking = true
    const answer = await askAboutChanges(window, name())
    asking = false
    if (answer === 'discard') window.destroy()
    if (answer === 'save') notify(window.webContents, 'saveAndClose')
  }

  window.on('page-title-updated', (event) => event.preventDefault())
  window.on('close', (event) => {
    const isTyping = status.typing && !window.webContents.isCrashed()
    if (!status.edited && !isTyping) return
    event.preventDefault()
    // Only once, so that a second press gets past a page that does not answer.
    status = { ...status, typing: false }
    if (isTyping) notify(window.webContents, 'finishTypingAndClose')
    else if (!asking) void askBeforeClosing()
  })

  answerCalls(window.webContents, {
    setMenu: (items) => menu.update(items),
    setStatus(next) {
      status = next
      showTitle()
    },
    askAboutChanges: () => askAboutChanges(window, name()),
    readLaunchFile() {
      // A page that reloads must come back on the file that Save would write to.
      const path = file.path ?? launchPath
      launchPath = undefined
      return path === undefined ? undefined : file.offer(path)
    },
    chooseFile: (kind) => file.choose(kind),
    readDroppedPath: (path) => file.offer(path),
    adoptFile(id) {
      file.adopt(id)
      showTitle()
    },
    saveFile: (bytes, { chooseName }) => file.save(bytes, chooseName, status.title).finally(showTitle),
    beginExport: (format, subject) => exported.begin(format, subject, status.title),
    writeExport: (bytes, position) => exported.write(bytes, position),
    printExport: () => exported.print(),
    finishExport: () => exported.finish(),
    discardExport: () => exported.discard(),
    closeWindow: () => window.destroy(),
    requestClose: () => window.close(),
    copyText: (text) => clipboard.writeText(text),
    readClipboard: () => clipboard.readText(),
    setAppearance({ theme, zoom }) {
      nativeTheme.themeSource = theme
      window.webContents.setZoomFactor(zoom)
    }
  })
  void window.loadURL(PAGE_URL)
}

function createWindow(): BrowserWindow {
  const place = lastPlace()
  const window = new BrowserWindow({
    title: 'Carom',
    width: 1440,
    height: 900,
    ...place?.bounds,
    minWidth: 900,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171f' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false
    }
  })
  if (place?.maximized) window.maximize()
  rememberPlace(window)
  return window
}
