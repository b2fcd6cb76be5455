import type { Settings } from '../host/host'
import { ifAllowed } from './storage'

/** Other sites on the same origin, or other files on the disk, share the browser's storage. */
const keyOf = (name: string) => `carom.${name}`

/** Where storage is full or forbidden, they last as long as the tab. */
export const browserSettings: Settings = {
  getItem: (name) => ifAllowed(() => localStorage.getItem(keyOf(name))),
  setItem: (name, text) => ifAllowed(() => localStorage.setItem(keyOf(name), text)),
  removeItem: (name) => ifAllowed(() => localStorage.removeItem(keyOf(name)))
}
