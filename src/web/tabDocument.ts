import { diskProblem } from '../experiment/diskProblem'
import { importKindOf } from '../experiment/import/kinds'
import type { Outline } from '../experiment/parts'
import { documentName, STARTER, windowTitle } from '../host/files'
import type { DocumentStatus, FileKind, Host, OfferedFile, Requests } from '../host/host'
import type { RecoveryCopy } from '../host/recoveryCopy'
import { chooseFile } from './files/choosers'
import { addRecentFile } from './files/recentFiles'
import { readSource, saveFile, type Origin, type Source } from './files/tabFile'
import { readCopy, storedCopy } from './recovery/storedCopy'

/** An experiment that the app may take. The app knows it only by an id. */
interface Offer {
  readonly source?: Source
  readonly enclosed?: OfferedFile
  /** The key of a recovery copy. */
  readonly recovered?: string
  /** Known once it has been read. It becomes the tab's only if the app finds an experiment in it. */
  origin?: Origin
}

/** What the browser host knows of the experiment in its tab, and how another takes its place. */
export class TabDocument extends EventTarget {
  status = STARTER
  origin: Origin = {}
  copy: RecoveryCopy<Origin>
  /** The key of the copy that it was recovered from. */
  recovered: string | undefined
  /** The link's or page's file, until the experiment is changed, saved or replaced. An event tells of that. */
  enclosed: OfferedFile | undefined
  private readonly offers = new Map<number, Offer>()
  private lastId = 0
  private stopWaiting = () => {}

  constructor(
    private readonly app: Requests,
    private readonly visit: string
  ) {
    super()
    this.copy = storedCopy(visit)
  }

  get name(): string {
    return documentName(this.origin.name, this.status)
  }

  setStatus(status: DocumentStatus): void {
    this.status = status
    this.showChange()
  }

  async choose(kind: FileKind): Promise<number | undefined> {
    const source = await chooseFile(kind)
    return source && this.offer({ source })
  }

  open(source: Source): Promise<boolean> {
    return this.app.open(this.offer({ source }))
  }

  /** A browser opens no tabs for a drop, so the others have nowhere to go. */
  async openDropped([first, ...others]: readonly File[]): Promise<void> {
    if ((await this.open({ name: first.name, file: first })) && others.length > 0)
      await this.app.showError(
        `A tab holds one experiment, so Carom took only “${first.name}”.`,
        'File › New window opens a tab for another.'
      )
  }

  /** Opens what a link or a page holds. If that cannot be unpacked, nothing is asked and nothing changes. */
  async openEnclosed(name: string, read: () => Promise<Uint8Array>): Promise<void> {
    const bytes = await read().catch(({ message }) =>
      this.app.showError(`${name} could not be opened.`, message)
    )
    if (bytes) await this.app.open(this.offer({ enclosed: { name, bytes, isEnclosed: true } }))
  }

  /** Resolves to false if the user kept the experiment that was there. */
  async recover(key: string): Promise<boolean> {
    const { state, parts } = await readCopy(key)
    const { origin, edited, outline } = state
    const id = this.offer({ recovered: key, origin })
    return this.app.recover({ id, fileName: origin.name, edited, outline: outline.text, parts })
  }

  async read(id: number): ReturnType<Host['readFile']> {
    const offer = this.offers.get(id)!
    if (offer.enclosed) return offer.enclosed
    const { name } = offer.source!
    try {
      const { bytes, origin } = await readSource(offer.source!)
      // Save must never write over the table that an experiment was imported from.
      offer.origin = importKindOf(name) ? {} : origin
      return { name, bytes }
    } catch (error) {
      return { name, problem: diskProblem(error) }
    }
  }

  adopt(id: number | undefined): void {
    const offer = id === undefined ? undefined : this.offers.get(id)
    this.offers.delete(id!)
    void this.copy.discard()
    this.recovered = offer?.recovered
    this.copy = storedCopy(this.visit, this.recovered)
    this.origin = offer?.origin ?? {}
    this.enclosed = offer?.enclosed
    if (offer?.source?.handle) void addRecentFile(offer.source)
    this.showChange()
  }

  async save(bytes: Uint8Array, chooseName: boolean): ReturnType<Host['saveFile']> {
    const saved = await saveFile(bytes, this.origin, chooseName, this.status.title)
    if (!saved || 'problem' in saved) return saved
    const { name, handle } = (this.origin = saved)
    // A page cannot tell whether a download was kept, so it keeps a copy before the recovery copy goes.
    await addRecentFile(handle ? { name, handle } : { name, file: new Blob([bytes as BlobPart]) })
    this.showChange()
    return { name }
  }

  async updateCopy(outline: Outline, status: DocumentStatus): ReturnType<Host['updateCopy']> {
    this.setStatus(status)
    const { name, origin } = this
    const { edited, untouched } = status
    // A reload finds these again by itself, and a page's file may have been replaced by then.
    if (!this.copy.snapshot && (untouched || this.enclosed)) return
    const problem = await Promise.race([
      this.copy.update({ name, edited, time: Date.now(), origin, outline }),
      new Promise<undefined>((resolve) => (this.stopWaiting = () => resolve(undefined)))
    ])
    return edited ? problem : undefined
  }

  /** Gets the app's last changes at once, without its waiting for a write that is under way. */
  prepareToLeave(): void {
    this.stopWaiting()
    void this.app.settle()
  }

  private offer(offer: Offer): number {
    this.offers.set(++this.lastId, offer)
    return this.lastId
  }

  private showChange(): void {
    document.title = windowTitle(this.name, this.status)
    if (this.status.edited || this.origin.name) this.enclosed = undefined
    this.dispatchEvent(new Event('change'))
  }
}
