import { createRoot } from 'react-dom/client'
import type { Frame, MenuItem, Requests } from '../../host/host'
import { menuTree } from '../../host/menuTree'
import { RECOVER_LABEL } from '../../host/questions'
import type { Entry } from '../../renderer/ui/MenuList'
import { recentFiles, setRecentFiles } from '../files/recentFiles'
import type { Source } from '../files/tabFile'
import type { UnsavedWork } from '../recovery/unsavedWork'
import type { TabDocument } from '../tabDocument'
import { MenuBar } from './MenuBar'

/** Puts a menu bar above the app, where it outlives even a failure to draw that. */
export function showMenus(app: Requests, tab: TabDocument, unsaved: UnsavedWork): Frame['setMenu'] {
  const root = createRoot(document.getElementById('menus')!)
  let items: readonly MenuItem[] = []
  let recent: Source[] = []
  let canRecover = false

  /** Other tabs change these, so they are looked up as a menu opens. */
  function refresh(): void {
    void recentFiles().then((files) => ((recent = files), draw()))
    void unsaved.list().then(({ length }) => ((canRecover = length > 0), draw()))
  }

  function waysToOpen(): Entry[] {
    const files = recent.map((source, index) =>
      action(`recent.${index}`, source.handle ? source.name : `${source.name}, as last downloaded`, () =>
        tab.open(source)
      )
    )
    const clear = action('clearRecent', 'Clear', () => setRecentFiles([]))
    return [
      { id: 'openRecent', label: 'Open recent', enabled: files.length > 0, sections: [files, [clear]] },
      { ...action('recover', RECOVER_LABEL, () => unsaved.offer()), enabled: canRecover }
    ]
  }

  function draw(): void {
    const menus = menuTree<Entry>(items, {
      item: (item) => ({ ...item, run: () => app.command(item.id) }),
      waysToOpen: waysToOpen(),
      menu: (label, sections) => ({ id: label, label, enabled: true, sections })
    })
    root.render(<MenuBar menus={menus} onOpen={refresh} />)
  }

  return async (latest) => {
    items = latest
    draw()
  }
}

const action = (id: string, label: string, run: () => unknown): Entry => ({ id, label, enabled: true, run })
