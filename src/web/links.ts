import { fileInLink, isLink } from '../host/link'
import type { TabDocument } from './tabDocument'

/**
 * Opens the link in the tab's address, now and whenever another is put there. The address keeps a link only
 * while the tab shows just that, so that nobody bookmarks or passes on what they take for their own work.
 * Resolves to whether there was one.
 */
export function followLinks(tab: TabDocument): Promise<boolean> {
  let opening = 0

  function tidyAddress(): void {
    if (opening === 0 && !tab.enclosed && isLink(location.hash))
      history.replaceState(history.state, '', location.href.split('#')[0])
  }

  async function follow(): Promise<boolean> {
    const { hash } = location
    if (!isLink(hash)) return false
    opening++
    tab.enclosed = undefined
    await tab.openEnclosed('The link', () => fileInLink(hash)).finally(() => opening--)
    tidyAddress()
    return true
  }

  tab.addEventListener('change', tidyAddress)
  addEventListener('hashchange', follow)
  return follow()
}
