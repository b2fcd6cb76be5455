import type { Host } from '../host/host'

/** What the page does for itself, with no help from the main process. */
type OfThePage = 'lacks' | 'site' | 'settings' | 'keyFor' | 'copyText' | 'copyPicture'

/** All that the window can ask of the desktop, as `window.carom`. */
export interface Bridge extends Omit<Host, OfThePage> {
  copyText(text: string): Promise<void>
}

/** From the preload script to the main process. */
export interface Calls extends Omit<Bridge, 'answer' | 'openDroppedFiles'> {
  /** The page's answer to a request. */
  reply(ticket: number, answer: boolean | undefined): Promise<void>
  /** The paths of `File`s that the system gave the page. */
  openDroppedPaths(paths: readonly string[]): Promise<void>
}

export const CALL_CHANNEL = 'call'

declare global {
  interface Window {
    readonly carom: Bridge
  }
}
