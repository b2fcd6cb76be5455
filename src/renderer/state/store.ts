import { createJSONStorage, persist } from 'zustand/middleware'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Settings } from '../../host/host'

export interface Watchable {
  /** Returns a function that ends it. */
  subscribe(listener: () => void): () => void
}

export interface Readable<State> {
  readonly state: State
  subscribe(listener: (now: State, before: State) => void): () => void
}

/** A state that is replaced, never changed in place, and that tells its listeners. */
export class Store<State extends object> implements Readable<State> {
  private readonly store: StoreApi<State>
  /** The values that `setUntil` has covered, which are the ones to save. */
  private readonly covered: Partial<State> = {}

  /** With `settings`, it is saved there under its `name`, and comes back as it was left. */
  constructor(first: State, settings?: Settings, name = '') {
    const partialize = (state: State) => ({ ...state, ...this.covered })
    this.store = settings
      ? createStore<State>()(
          persist(() => first, { name, partialize, storage: createJSONStorage(() => settings) })
        )
      : createStore(() => first)
  }

  get state(): State {
    return this.store.getState()
  }

  readonly subscribe: Readable<State>['subscribe'] = (listener) => this.store.subscribe(listener)

  /** Nobody is told unless something differs. */
  set(change: Partial<State>): void {
    const keys = Object.keys(change) as (keyof State)[]
    for (const key of keys) delete this.covered[key]
    if (keys.some((key) => !Object.is(change[key], this.state[key]))) this.store.setState(change)
  }

  /** A value that was not the user's choice: it is never saved, and ends with `signal`. A later `set` holds. */
  setUntil<Key extends keyof State>(signal: AbortSignal, key: Key, value: State[Key]): void {
    this.covered[key] ??= this.state[key]
    this.replace({ ...this.state, [key]: value })
    signal.addEventListener('abort', () => this.set({ ...this.covered }))
  }

  replace(state: State): void {
    this.store.setState(state, true)
  }

  /** Takes up what another window has saved. */
  reload(): void {
    void (this.store as { persist?: { rehydrate(): unknown } }).persist?.rehydrate()
  }
}

/** The changes of one part of a store. */
export const partOf = <State>(store: Readable<State>, pick: (state: State) => unknown): Watchable => ({
  subscribe: (listener) => store.subscribe((now, before) => pick(now) === pick(before) || listener())
})

/** For a listener that reads several stores: it is called once a change has reached them all. */
export function watch(stores: readonly Watchable[], listener: () => void, signal: AbortSignal): void {
  let isDue = false
  function soon(): void {
    if (isDue) return
    isDue = true
    queueMicrotask(() => {
      isDue = false
      if (!signal.aborted) listener()
    })
  }
  const stops = stores.map((store) => store.subscribe(soon))
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()))
}

/** Works a value out again only when it is asked about something else. */
export function remembered<Input, Value>(work: (input: Input) => Value): (input: Input) => Value {
  let last: { input: Input; value: Value } | undefined
  return (input) => (last = last && last.input === input ? last : { input, value: work(input) }).value
}
