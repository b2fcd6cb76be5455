import { groupBy } from '../experiment/collections'
import type { MenuItem } from './host'

const WITHIN = ' › '

/** How a host makes the entries of its menus. */
interface Maker<Entry> {
  item(item: MenuItem): Entry
  /** The host's own entries that follow Open. */
  readonly waysToOpen: readonly Entry[]
  menu(title: string, sections: Entry[][]): Entry
}

/** The menu bar, from the app's flat list. A menu's submenus make its last section. */
export function menuTree<Entry>(items: readonly MenuItem[], make: Maker<Entry>): Entry[] {
  const groups = groupedBy(items, 'menu')
  function menuOf(members: MenuItem[]): Entry {
    const path = members[0].menu
    const sections = groupedBy(members, 'section').map((section) =>
      section.flatMap((item) => [make.item(item), ...(item.id === 'open' ? make.waysToOpen : [])])
    )
    const within = groups.filter(([{ menu }]) => menu.startsWith(path + WITHIN)).map(menuOf)
    return make.menu(path.split(WITHIN).at(-1)!, within.length > 0 ? [...sections, within] : sections)
  }
  return groups.filter(([{ menu }]) => !menu.includes(WITHIN)).map(menuOf)
}

const groupedBy = (items: readonly MenuItem[], key: 'menu' | 'section') => [
  ...groupBy(items, (item) => item[key]).values()
]
