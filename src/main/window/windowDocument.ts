import type { BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { isSameFile } from '../../disk/paths'
import { diskProblem } from '../../experiment/diskProblem'
import type { Outline } from '../../experiment/parts'
import { documentName, STARTER, windowTitle } from '../../host/files'
import type { DocumentStatus, Host } from '../../host/host'
import { addRecentFile, forgetRecentFile } from '../files/recentFiles'
import { readSource, type Origin, type WindowFile } from '../files/windowFile'
import { diskCopy, type DiskCopy } from '../recovery/recoveryCopy'
import { setAside } from '../recovery/unclaimed'
import type { PageLink } from './pageLink'

/** An experiment that the page may take: a file, or a recovery copy. The page knows it only by an id. */
export interface Offer {
  readonly path?: string
  readonly copy?: DiskCopy
  /** Known once it has been read. It becomes the window's only if the page finds an experiment in it. */
  origin?: Origin
}

/** What the main process knows of the experiment in one window, and how another takes its place. */
export class WindowDocument {
  status = STARTER
  copy = diskCopy()
  private readonly offers = new Map<number, Offer>()
  private lastId = 0
  /** Those that the page has been asked to open, and has not finished with. */
  private readonly arriving = new Set<Offer>()

  constructor(
    private readonly window: BrowserWindow,
    private readonly page: PageLink,
    readonly file: WindowFile
  ) {}

  get name(): string {
    return documentName(this.file.name, this.status)
  }

  /** Whether another experiment can go here without anyone missing this one. */
  get isVacant(): boolean {
    return this.status.untouched && this.arriving.size === 0
  }

  get hasUnsavedWork(): boolean {
    return this.status.edited || [...this.arriving].some(({ copy }) => copy)
  }

  /** Whether this is the file that the window has open, or is about to. */
  has(path: string): boolean {
    return [this.file, ...this.arriving].some((own) => isSameFile(path, own.path))
  }

  setStatus(status: DocumentStatus): void {
    this.status = status
    this.showTitle()
  }

  offer(offer: Offer): number {
    this.offers.set(++this.lastId, offer)
    return this.lastId
  }

  /** Has the page open it. Resolves once that is over, however it went. */
  async bring(offer: Offer): Promise<void> {
    const id = this.offer(offer)
    this.arriving.add(offer)
    if (offer.copy?.snapshot) {
      const { state, parts } = offer.copy.snapshot
      const { origin, edited, outline } = state
      offer.origin = origin
      const fileName = origin.path && basename(origin.path)
      await this.page.ask('recover', { id, fileName, edited, outline: outline.text, parts })
    } else await this.page.ask('open', id)
    this.offers.delete(id)
    // If the page has died, `release` has taken it.
    if (this.arriving.delete(offer) && offer.copy && offer.copy !== this.copy) setAside(offer.copy)
  }

  async read(id: number): ReturnType<Host['readFile']> {
    const offer = this.offers.get(id)
    if (!offer?.path) throw new Error('No such file was offered.')
    const name = basename(offer.path)
    try {
      const { bytes, origin } = await readSource(offer.path)
      offer.origin = origin
      return { name, bytes }
    } catch (error) {
      if (!existsSync(offer.path)) forgetRecentFile(offer.path)
      return { name, problem: diskProblem(error) }
    }
  }

  adopt(id: number | undefined): void {
    const offer = id === undefined ? undefined : this.offers.get(id)
    if (offer?.copy !== this.copy) void this.copy.discard()
    // A recovered copy lives on as the window's own, so the work is never without one.
    this.copy = offer?.copy ?? diskCopy()
    const origin = offer?.origin ?? {}
    // A copy without changes is older than any save since, and must not pass for it.
    this.file.origin = this.copy.snapshot?.state.edited ? this.file.afterSaving(origin) : origin
    if (offer?.origin?.source && !offer.copy) addRecentFile(offer.origin.source)
    this.showTitle()
  }

  save(bytes: Uint8Array, chooseName: boolean): ReturnType<Host['saveFile']> {
    return this.file.save(bytes, chooseName, this.status.title).finally(() => this.showTitle())
  }

  updateCopy(outline: Outline, status: DocumentStatus): ReturnType<Host['updateCopy']> {
    this.status = status
    const { name, file } = this
    return this.copy.update({ name, edited: status.edited, time: Date.now(), origin: file.origin, outline })
  }

  /** For when the page is gone: forgets it, and gives what it held or was about to, the most precious first. */
  release(): Offer[] {
    const { copy, file, arriving } = this
    const held = copy.snapshot ? { copy, path: file.path } : { path: file.path ?? file.origin.source }
    const coming = [...arriving].filter((offer) => offer.copy !== copy)
    const offers = copy.snapshot?.state.edited ? [held, ...coming] : [...coming, held]
    arriving.clear()
    this.copy = diskCopy()
    this.status = STARTER
    file.origin = {}
    return offers.filter((offer) => offer.copy ?? offer.path)
  }

  private showTitle(): void {
    const { window, status } = this
    if (window.isDestroyed()) return
    window.setTitle(windowTitle(this.name, status))
    window.setDocumentEdited(status.edited)
    window.setRepresentedFilename(this.file.path ?? '')
  }
}
