import { BrowserWindow, Menu, nativeTheme } from 'electron'
import { ICON } from './icon'
import { HELP_URL } from './page'
import { CONFINED } from './security'

const isMac = process.platform === 'darwin'

let help: BrowserWindow | undefined

/** Brings up the one Help window: at the page given, or else where the reader left it. */
export function openHelp(page?: 'licences'): void {
  if (!help || page) {
    help ??= createWindow()
    // It fails only if the window is closed, or another link followed, before the page is in.
    help.loadURL(`${HELP_URL}${page ?? 'user-guide'}.html`).catch(() => {})
  }
  if (help.isMinimized()) help.restore()
  help.focus()
}

function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Carom Help',
    icon: ICON,
    width: 1120,
    height: 820,
    minWidth: 420,
    minHeight: 320,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#181b23' : '#ffffff',
    webPreferences: CONFINED
  })
  const menu = menuOf(window)
  if (isMac) window.on('focus', () => Menu.setApplicationMenu(menu))
  else window.setMenu(menu)
  window.on('closed', () => (help = undefined))
  return window
}

function menuOf({ webContents: { navigationHistory: history } }: BrowserWindow): Menu {
  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [{ role: 'close' }, ...(isMac ? [] : [{ id: 'quit', role: 'quit' } as const])]
    },
    { label: '&Edit', submenu: [{ role: 'copy' }, { role: 'selectAll', label: 'Select all' }] },
    {
      label: '&View',
      submenu: [
        { role: 'zoomIn', label: 'Zoom in' },
        { role: 'zoomOut', label: 'Zoom out' },
        { role: 'resetZoom', label: 'Actual size' }
      ]
    },
    {
      label: '&Go',
      submenu: [
        { label: 'Back', accelerator: isMac ? 'Cmd+[' : 'Alt+Left', click: () => history.goBack() },
        { label: 'Forward', accelerator: isMac ? 'Cmd+]' : 'Alt+Right', click: () => history.goForward() }
      ]
    }
  ])
}
