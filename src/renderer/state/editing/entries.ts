import { LISTS } from '../../../experiment/setup/kinds'
import { Store } from '../store'
import type { Editing } from './edits'

/** Why an entry cannot be taken, and perhaps a change that would let it be. */
export type Refusal = string | { readonly reason: string; readonly offer: string; accept(): void }

type Verdict = Refusal | undefined | void

/** Takes a value, or refuses it. Where a worker makes the edit, the answer comes later. */
export type Commit<Value> = (value: Value) => Verdict | Promise<Verdict>

export const reasonOf = (refusal: Refusal): string => (typeof refusal === 'string' ? refusal : refusal.reason)

/** What an entry needs of the field or cell that it is typed into. */
export interface Field {
  readonly label: string
  /** A form's values are no edits, so they wait for none. */
  readonly isInForm?: boolean
  /** Whether the text gives the value that is there already. */
  isUnchanged(text: string): boolean
  commit: Commit<string>
  input(): HTMLElement | null
}

interface Draft {
  /** What has been typed and not taken. */
  readonly typed?: string
  readonly refusal?: Refusal
  /** What has been entered, and is waiting for its turn or for a worker. */
  readonly pending?: { readonly text: string }
}

/** What is typed into one field. It is taken, or stays with its reason until it is mended or taken back. */
export class Entry extends Store<Draft> {
  private typedFor = ''

  constructor(
    private readonly entries: Entries,
    private field: Field,
    typed?: string
  ) {
    super({})
    if (typed !== undefined) this.type(typed)
  }

  get hasDraft(): boolean {
    return this.state.typed !== undefined
  }

  get isRefused(): boolean {
    return this.state.refusal !== undefined
  }

  get input(): HTMLElement | null {
    return this.field.input()
  }

  /** Call whenever the field is drawn anew. */
  follow(field: Field): void {
    this.field = field
  }

  /** Call as the field appears, and what it returns as the field goes. */
  open(): () => void {
    this.entries.open.add(this)
    return () => {
      this.entries.open.delete(this)
      const { typed, refusal } = this.state
      if (refusal) this.refuse(typed!, refusal)
      else this.commit()
    }
  }

  type(typed: string): void {
    this.typedFor = this.entries.numbering
    this.set({ typed, refusal: undefined })
  }

  takeBack(): void {
    this.set({ typed: undefined, refusal: undefined })
  }

  /** As `commit`, but leaves a refusal standing. */
  finish(): void {
    if (!this.isRefused) this.commit()
  }

  commit(): void {
    const { field, typedFor, entries } = this
    const { turns, signal } = entries.editing
    const text = this.state.typed
    if (text === undefined) return
    this.takeBack()
    // Behind an edit that is under way, the old value may have been typed to go back to it.
    if (field.isUnchanged(text) && (field.isInForm || !turns.mustWait)) return
    const isAstray = () => signal.aborted || (!entries.open.has(this) && entries.numbering !== typedFor)
    const verdict = field.isInForm
      ? field.commit(text)
      : turns.inOrder(() => (isAstray() ? 'The set-up changed first.' : field.commit(text)))
    if (verdict instanceof Promise) void this.wait(text, verdict)
    else if (verdict) this.refuse(text, verdict)
  }

  private async wait(text: string, verdict: Promise<Verdict>): Promise<void> {
    const pending = { text }
    this.set({ pending })
    const refusal = await verdict
    // Whatever has been typed here since takes its place.
    if (this.state.pending !== pending) return
    this.set({ pending: undefined })
    if (refusal && !this.hasDraft) this.refuse(text, refusal)
  }

  private refuse(typed: string, refusal: Refusal): void {
    if (this.entries.open.has(this)) this.set({ typed, refusal })
    else
      this.entries.editing.notices.error(
        `“${typed}” was not taken for ${this.field.label}.`,
        reasonOf(refusal)
      )
  }
}

/** All that is being typed into a document's fields. */
export class Entries {
  /** Those whose fields are in the window. */
  readonly open = new Set<Entry>()

  constructor(readonly editing: Editing) {}

  /** Objects go by index, which means something else once this changes. */
  get numbering(): string {
    return LISTS.map((list) => this.editing.document.experiment[list].length).join()
  }

  get refused(): Entry | undefined {
    return [...this.open].find((entry) => entry.isRefused)
  }

  /** Enters whatever is half typed, so that what comes next acts on the values that the user can see. */
  finish(): void {
    this.open.forEach((entry) => entry.finish())
  }

  /** Nothing goes ahead with the value that a refused entry was to replace: the user is taken to that entry. */
  stopsAtRefused(): boolean {
    const { refused } = this
    refused?.input?.focus()
    refused?.input?.animate({ background: ['var(--danger-soft)', 'var(--danger-soft)'] }, 400)
    return refused !== undefined
  }

  /** Returns whether there was one. */
  takeBackRefused(): boolean {
    const { refused } = this
    refused?.takeBack()
    refused?.input?.focus()
    return refused !== undefined
  }
}
