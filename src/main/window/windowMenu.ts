import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Entry } from 'electron'
import { basename, dirname } from 'node:path'
import type { MenuItem } from '../../host/host'
import { menuTree } from '../../host/menuTree'
import { RECOVER_LABEL } from '../../host/questions'
import { clearRecentFiles, recentStore } from '../files/recentFiles'
import { unclaimedStore } from '../recovery/unclaimed'

const isMac = process.platform === 'darwin'

/** On macOS, text fields get the keys for these only through the menu. */
const TEXT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

/** What the desktop itself carries out, as a last section of these menus. */
const NATIVE_SECTIONS: Record<string, Entry[]> = {
  File: [{ id: 'close', role: 'close' }, ...(isMac ? [] : [{ id: 'quit', role: 'quit' } as const])],
  Edit: isMac ? [{ label: 'Text', submenu: TEXT_ROLES.map((role) => ({ role })) }] : [],
  View: [
    { role: 'togglefullscreen', label: 'Full screen' },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const])
  ]
}

interface Actions {
  command(id: string): void
  open(path: string): void
  recover(): void
}

/** A window's native menus, built from the description of its commands. */
export class WindowMenu {
  private menu: Menu | undefined
  private items: readonly MenuItem[] = []
  private layout = ''

  constructor(
    private readonly window: BrowserWindow,
    private readonly actions: Actions
  ) {
    if (isMac) window.on('focus', () => this.show())
    for (const store of [recentStore, unclaimedStore])
      window.on(
        'closed',
        store.subscribe(() => this.update(this.items))
      )
  }

  update(items: readonly MenuItem[]): void {
    if (this.window.isDestroyed()) return
    this.items = items
    // Rebuilding would close an open menu, so a change of state alone is made in place.
    const layout = JSON.stringify([
      items.map((item) => ({ ...item, enabled: 0, checked: 'checked' in item })),
      this.waysToOpen()
    ])
    if (layout !== this.layout) {
      this.layout = layout
      this.menu = Menu.buildFromTemplate(this.template(items))
      this.show()
    }
    for (const { id, enabled, checked } of items) {
      const item = this.menu!.getMenuItemById(id)!
      item.enabled = enabled
      if (checked !== undefined) item.checked = checked
    }
  }

  private show(): void {
    if (!this.menu) return
    // On macOS the application has one menu, which follows the window in front.
    if (!isMac) this.window.setMenu(this.menu)
    else if (this.window.isFocused()) Menu.setApplicationMenu(this.menu)
  }

  /** These follow Open. They are made here, since the page is not told of paths. */
  private waysToOpen(): Entry[] {
    const recover = { id: 'recover', label: RECOVER_LABEL, click: this.actions.recover }
    return [recentMenu(this.actions.open), ...(unclaimedStore.getState().copies.length > 0 ? [recover] : [])]
  }

  private template(items: readonly MenuItem[]): Entry[] {
    const menus = menuTree<Entry>(items, {
      item: (item) => this.entry(item),
      waysToOpen: this.waysToOpen(),
      menu: (label, sections) => ({
        label,
        submenu: [...sections, NATIVE_SECTIONS[label] ?? []]
          .filter((section) => section.length > 0)
          .flatMap((section): Entry[] => [{ type: 'separator' }, ...section])
          .slice(1)
      })
    }).map((menu) => ({ ...menu, label: `&${menu.label}` }))
    return isMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus
  }

  private entry({ id, label, accelerator, checked }: MenuItem): Entry {
    return {
      id,
      label,
      accelerator,
      // The window handles the key, since only it knows whether the user is typing in a field. macOS
      // ignores this, so there the window gives the menu no key that a field has a use for.
      registerAccelerator: false,
      type: checked === undefined ? 'normal' : 'checkbox',
      click: (item) => {
        // Electron has flipped the tick, but whether it changes is for the command to say.
        if (checked !== undefined) item.checked = !item.checked
        this.actions.command(id)
      }
    }
  }
}

/** For macOS, while no window is open. */
export function showIdleMenu(desktop: { newWindow(): void; openInOwnWindow(path: string): void }): void {
  const newWindow = { label: 'New window', accelerator: 'Cmd+Shift+N', click: () => desktop.newWindow() }
  const file = { label: 'File', submenu: [newWindow, recentMenu(desktop.openInOwnWindow)] }
  Menu.setApplicationMenu(Menu.buildFromTemplate([{ role: 'appMenu' }, file]))
}

function recentMenu(open: Actions['open']): Entry {
  const files = recentStore.getState().paths.map((path, index) => ({
    id: `recent.${index}`,
    // A single & would mark a key.
    label: `${basename(path)} – ${dirname(path).replace(app.getPath('home'), '~')}`.replaceAll('&', '&&'),
    click: () => open(path)
  }))
  const clear = { id: 'clearRecent', label: 'Clear', click: clearRecentFiles }
  const submenu: Entry[] = [...files, { type: 'separator' }, clear]
  return { id: 'openRecent', label: 'Open recent', enabled: files.length > 0, submenu }
}
