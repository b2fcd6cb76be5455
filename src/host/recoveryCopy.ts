import { diskProblem } from '../experiment/diskProblem'
import type { Outline, Parts } from '../experiment/parts'

/** `Origin` is what ties the experiment to its file on this host. */
export interface CopyState<Origin> {
  readonly name: string
  readonly edited: boolean
  /** In milliseconds since 1970. */
  readonly time: number
  readonly origin: Origin
  readonly outline: Outline
}

export interface Snapshot<Origin> {
  readonly state: CopyState<Origin>
  /** Just those of its outline. */
  readonly parts: Parts
}

/** The host's copy of one experiment: in memory, and wherever `keep` puts it so that it outlasts a crash. */
export class RecoveryCopy<Origin> {
  private arrived: Parts = {}
  private isDiscarded = false
  private writing: Promise<unknown> = Promise.resolve()

  /** `keep` is called for one snapshot at a time, and with none once the copy is discarded. */
  constructor(
    private readonly keep: (snapshot: Snapshot<Origin> | undefined) => Promise<void>,
    public snapshot?: Snapshot<Origin>
  ) {}

  addParts(parts: Parts): void {
    Object.assign(this.arrived, parts)
  }

  /** Gives the reason if it could not be kept. */
  async update(state: CopyState<Origin>): Promise<string | undefined> {
    if (this.isDiscarded) return
    const known = { ...this.snapshot?.parts, ...this.arrived }
    if (!state.outline.ids.every((id) => id in known)) throw new Error('A part of the copy is missing.')
    this.snapshot = { state, parts: Object.fromEntries(state.outline.ids.map((id) => [id, known[id]])) }
    this.arrived = {}
    return this.store()
  }

  /** For when the work has been saved, or the user has let it go. */
  async discard(): Promise<void> {
    this.isDiscarded = true
    this.snapshot = undefined
    await this.store()
  }

  private store(): Promise<string | undefined> {
    const stored = this.writing.then(() => this.keep(this.snapshot))
    return (this.writing = stored.then(() => undefined, diskProblem))
  }
}
