import type { BrowserWindow } from 'electron'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { diskProblem } from '../../experiment/diskProblem'
import { pageAddress } from '../page'
import { askAboutCrashes, askAboutHang } from '../questions'
import { saveCopy, setAside } from '../recovery/unclaimed'
import type { PageLink } from './pageLink'
import type { Offer, WindowDocument } from './windowDocument'

/** In milliseconds: how long a page may take to answer before it counts as hung. */
const PATIENCE = 3000

/** So many crashes, each within so many milliseconds of the last, are not going to stop by themselves. */
const MOST_CRASHES = 3
const CALM = 60_000

const RESTARTED = 'This window stopped unexpectedly, and has been restarted.'
const AS_IT_WAS = 'Your experiment is as it was, but Undo cannot go back beyond this point.'

/** Brings a window's experiment back when its page dies, hangs or is reloaded. */
export class PageWatch {
  private crashes = 0
  private lastCrash = 0
  private hang: AbortController | undefined

  constructor(
    private readonly window: BrowserWindow,
    private readonly page: PageLink,
    private readonly document: WindowDocument
  ) {
    // These listeners come before the link's, which ends whatever the page was opening.
    window.webContents
      .prependListener('render-process-gone', () => void this.restart())
      .prependListener('did-navigate', () => page.isAlive && void this.bringBack(this.release()))
      .prependListener('destroyed', () => this.putAside(this.release()))
    window.on('unresponsive', () => void this.askAboutHang()).on('responsive', () => this.hang?.abort())
  }

  /** Whether the page answers in good time. If it does not, the user is told. */
  async responds(): Promise<boolean> {
    const answered = this.page.ask('ping').then(() => this.hang?.abort())
    const isInTime = await Promise.race([answered.then(() => true), sleep(PATIENCE, false)])
    if (!isInTime) void this.askAboutHang()
    return isInTime && this.page.isAlive
  }

  private async askAboutHang(): Promise<void> {
    if (this.hang) return
    this.hang = new AbortController()
    const answer = await askAboutHang(this.window, this.hang.signal)
    this.hang = undefined
    // Electron's own way asks the process to crash, which one that is wholly frozen never hears.
    const processId = answer === 'restart' && this.window.webContents.getOSProcessId()
    if (processId) process.kill(processId, 'SIGKILL')
  }

  private release(): Offer | undefined {
    const [first, ...others] = this.document.release()
    for (const offer of others) this.putAside(offer)
    return first
  }

  private putAside(offer: Offer | undefined): void {
    if (offer?.copy) setAside(offer.copy)
  }

  private async bringBack(offer: Offer | undefined): Promise<void> {
    // By then the link knows that the page is gone, and keeps the request for the next one.
    await Promise.resolve()
    if (offer) await this.document.bring(offer)
  }

  private async restart(): Promise<void> {
    const { window } = this
    const { folder } = this.document.file
    const offer = this.release()
    this.crashes = Date.now() - this.lastCrash < CALM ? this.crashes + 1 : 1
    this.lastCrash = Date.now()
    const { crashes } = this
    // Electron must be done with the old process before it starts another.
    await sleep(0)
    const triesAgain =
      !window.isDestroyed() && (crashes < MOST_CRASHES || (await this.mayTryAgain(offer, folder)))
    if (!triesAgain) this.putAside(offer)
    if (window.isDestroyed()) return
    // With nothing in the window to blame, it is the window that is given up.
    if (!triesAgain && !offer) return window.destroy()
    window.loadURL(pageAddress()).catch(() => {})
    if (!triesAgain) return
    await this.bringBack(offer)
    if (this.crashes === crashes) void this.page.ask('showError', RESTARTED, AS_IT_WAS)
  }

  private async mayTryAgain(offer: Offer | undefined, folder: string): Promise<boolean> {
    const snapshot = offer?.copy?.snapshot
    const name = snapshot?.state.name ?? basename(offer?.path ?? 'Untitled')
    let problem: string | undefined
    for (;;) {
      const answer = await askAboutCrashes(this.window, name, snapshot?.state.edited === true, problem)
      if (answer !== 'save') return answer === 'retry'
      try {
        if (await saveCopy(this.window, snapshot!, folder)) break
      } catch (error) {
        problem = diskProblem(error)
      }
    }
    await offer!.copy!.discard()
    return false
  }
}
