import { createStore } from 'zustand/vanilla'
import { LISTS } from '../../../experiment/edits/objects'
import { documentStore } from '../document'
import { showError } from '../notices'
import { inOrder, mustWait } from './turns'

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

/** Those whose fields are in the window. */
const entries = new Set<Entry>()

/** Objects go by index, which means something else once this changes. */
function numbering(): string {
  const { opened, experiment } = documentStore.getState()
  return [opened, ...LISTS.map((list) => experiment[list].length)].join()
}

/** What is typed into one field. It is taken, or stays with its reason until it is mended or taken back. */
export class Entry {
  readonly store = createStore<Draft>(() => ({}))
  private typedFor = ''

  constructor(
    private field: Field,
    typed?: string
  ) {
    if (typed !== undefined) this.type(typed)
  }

  get hasDraft(): boolean {
    return this.store.getState().typed !== undefined
  }

  get isRefused(): boolean {
    return this.store.getState().refusal !== undefined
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
    entries.add(this)
    return () => {
      entries.delete(this)
      const { typed, refusal } = this.store.getState()
      if (refusal) this.refuse(typed!, refusal)
      else this.commit()
    }
  }

  type(typed: string): void {
    this.typedFor = numbering()
    this.store.setState({ typed, refusal: undefined })
  }

  takeBack(): void {
    this.store.setState({ typed: undefined, refusal: undefined })
  }

  /** As `commit`, but leaves a refusal standing. */
  finish(): void {
    if (!this.isRefused) this.commit()
  }

  commit(): void {
    const { field, typedFor } = this
    const text = this.store.getState().typed
    if (text === undefined) return
    this.takeBack()
    // Behind an edit that is under way, the old value may have been typed to go back to it.
    if (field.isUnchanged(text) && (field.isInForm || !mustWait())) return
    const isAstray = () => !entries.has(this) && numbering() !== typedFor
    const verdict = field.isInForm
      ? field.commit(text)
      : inOrder(() => (isAstray() ? 'The set-up changed first.' : field.commit(text)))
    if (verdict instanceof Promise) void this.wait(text, verdict)
    else if (verdict) this.refuse(text, verdict)
  }

  private async wait(text: string, verdict: Promise<Verdict>): Promise<void> {
    const pending = { text }
    this.store.setState({ pending })
    const refusal = await verdict
    // Whatever has been typed here since takes its place.
    if (this.store.getState().pending !== pending) return
    this.store.setState({ pending: undefined })
    if (refusal && !this.hasDraft) this.refuse(text, refusal)
  }

  private refuse(typed: string, refusal: Refusal): void {
    if (entries.has(this)) this.store.setState({ typed, refusal })
    else showError(`“${typed}” was not taken for ${this.field.label}.`, reasonOf(refusal))
  }
}

export const openEntries = (): Entry[] => [...entries]

export const refusedEntry = (): Entry | undefined => openEntries().find((entry) => entry.isRefused)

/** Enters whatever is half typed, so that what comes next acts on the values that the user can see. */
export const finishTyping = (): void => entries.forEach((entry) => entry.finish())

/** Nothing goes ahead with the value that a refused entry was to replace: the user is taken to that entry. */
export function isStoppedByEntry(): boolean {
  const entry = refusedEntry()
  entry?.input?.focus()
  entry?.input?.animate({ background: ['var(--danger-soft)', 'var(--danger-soft)'] }, 400)
  return entry !== undefined
}

/** Returns whether there was one. */
export function takeBackRefused(): boolean {
  const entry = refusedEntry()
  entry?.takeBack()
  entry?.input?.focus()
  return entry !== undefined
}
