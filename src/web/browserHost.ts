import { version } from '../../package.json'
import type { Ability, Host, Requests } from '../host/host'
import { aboutCarom, questionsAbout } from '../host/questions'
import { browserClipboard } from './clipboard'
import { browserExports } from './files/exports'
import { showMenus } from './frame/menus'
import { ask } from './frame/questions'
import { followLinks } from './links'
import { openTab } from './openTab'
import { announcePresence } from './recovery/presence'
import { UnsavedWork } from './recovery/unsavedWork'
import { browserSettings } from './settings'
import { TabDocument } from './tabDocument'

/** What differs between the site and a web page, which has everything within it. */
interface Edition {
  openHelp(page: 'user-guide' | 'licences'): void
  readWebPage(): Promise<string>
  /** The experiment that it starts with, if not the usual one. */
  readEnclosed?(): Promise<Uint8Array>
}

/** The browser's own keys, and what a command has instead. A page never hears of some of them. */
const RESERVED_KEYS = new Map([
  ['CmdOrCtrl+N', undefined],
  ['CmdOrCtrl+Shift+N', undefined],
  ['CmdOrCtrl+Shift+P', undefined],
  ['CmdOrCtrl+L', undefined],
  ['F6', 'CmdOrCtrl+F6'],
  ['Shift+F6', 'CmdOrCtrl+Shift+F6']
])

const NOT_HERE = isSecureContext ? 'This browser cannot do it.' : 'It needs an https address.'

const LACKS: Record<Ability, string | undefined> = {
  // Asking which codecs there are can crash a page, so that waits until a video is wanted.
  video: 'VideoEncoder' in window ? undefined : NOT_HERE,
  copyPicture: 'ClipboardItem' in window ? undefined : NOT_HERE,
  largeType: 'Use the browser’s own zoom.'
}

/** One tab of a browser, or one frame in somebody's page. */
export function browserHost(edition: Edition): Host {
  // The app fills this in before it calls `start`.
  const app = {} as Requests
  const presence = announcePresence()
  const tab = new TabDocument(app, presence.visit)
  const unsaved = new UnsavedWork(app, tab, presence)
  const home = location.href.split('#')[0]

  async function start(): Promise<void> {
    guardLeaving(tab)
    const unveil = veilApp()
    const isBack = await unsaved.resume()
    const hasLink = await followLinks(tab)
    if (!isBack && !hasLink && edition.readEnclosed) await tab.openEnclosed('This page', edition.readEnclosed)
    unveil()
    if (!isBack) await unsaved.offer()
  }

  return {
    ...questionsAbout(tab, ask),
    ...browserExports(tab),
    ...browserClipboard(),
    answer: (name, answer) => void Object.assign(app, { [name]: answer }),
    start,
    lacks: (ability) => LACKS[ability],
    site: location.protocol.startsWith('http') ? home : undefined,
    settings: browserSettings,
    chooseFile: (kind) => tab.choose(kind),
    openDroppedFiles: (files) => tab.openDropped(files),
    readFile: (id) => tab.read(id),
    adopt: async (id) => tab.adopt(id),
    saveFile: (bytes, { chooseName }) => tab.save(bytes, chooseName),
    addParts: async (parts) => tab.copy.addParts(parts),
    updateCopy: (outline, status) => tab.updateCopy(outline, status),
    readWebPage: edition.readWebPage,
    setMenu: showMenus(app, tab, unsaved),
    keyFor: (key) => (RESERVED_KEYS.has(key) ? RESERVED_KEYS.get(key) : key),
    setStatus: async (status) => tab.setStatus(status),
    // The page's own colours follow the theme, and the browser's are not ours to set.
    setAppearance: async () => {},
    newWindow: async () => void openTab(home),
    openHelp: async () => edition.openHelp('user-guide'),
    async showAbout() {
      if ((await ask(aboutCarom(version))) === 'licences') edition.openHelp('licences')
    }
  }
}

/** In milliseconds. After this the app shows itself anyway, and says that it is opening something. */
const LONGEST_VEIL = 1500

/** The app starts on an example, which must not pass for the experiment that is on its way. */
function veilApp(): () => void {
  const { style } = document.getElementById('root')!
  const unveil = () => void (style.cssText = '')
  style.cssText = 'opacity: 0; pointer-events: none'
  setTimeout(unveil, LONGEST_VEIL)
  return unveil
}

/** A tab can be closed with no warning once it is out of sight, and a guest's storage ends with the browser. */
function guardLeaving(tab: TabDocument): void {
  document.addEventListener('visibilitychange', () => document.hidden && tab.prepareToLeave())
  // An iPad has no `beforeunload`. This comes before the copy's own listener.
  addEventListener('pagehide', () => tab.prepareToLeave(), true)
  addEventListener('beforeunload', (event) => {
    tab.prepareToLeave()
    if (tab.status.edited) event.preventDefault()
  })
}
