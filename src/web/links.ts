import { fileInLink, isLink } from '../host/link'
import type { TabDocument } from './tabDocument'

/**
 * Opens the link in the tab's address, now and whenever another is put there. The address keeps a link only
 * while the tab shows just that, so that nobody bookmarks or passes on what they take for their own work.
 * Resolves to whether there was one.
 */
export function followLinks(tab: TabDocument): Promise<boolean> {
  let opening = 0
  // A new link stands in the address for a while before `hashchange` tells of it, and must not be tidied away.
  let followed: string | undefined

  function tidyAddress(): void {
    if (opening > 0 || tab.enclosed || location.hash !== followed) return
    followed = undefined
    history.replaceState(history.state, '', location.href.split('#')[0])
  }

  async function follow(): Promise<boolean> {
    const { hash } = location
    if (!isLink(hash)) return false
    opening++
    followed = hash
    tab.enclosed = undefined
    await tab.openEnclosed('The link', () => fileInLink(hash)).finally(() => opening--)
    tidyAddress()
    return true
  }

  tab.addEventListener('change', tidyAddress)
  addEventListener('hashchange', follow)
  return follow()
}
