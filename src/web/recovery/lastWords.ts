// A browser may drop a write to its database as the page goes. Local storage is small, but takes a write at once.
import type { Parts } from '../../experiment/parts'
import { ifAllowed, PLACE, type StoredState } from '../storage'

/** A copy's latest state, which the database may lack. */
export interface LastWords {
  readonly state: StoredState
  /** Those that the database may lack too. */
  readonly parts: Parts
  /** The keys of the copies that it replaces. */
  readonly outdated: readonly string[]
}

const PREFIX = `carom.lastWords ${PLACE} `

/** In characters. No browser takes more. */
const MOST = 5e6

export function leaveLastWords(words: LastWords): void {
  if (Object.values(words.parts).reduce((sum, { length }) => sum + length, 0) > MOST) return
  ifAllowed(() => localStorage.setItem(PREFIX + words.state.key, JSON.stringify(words)))
}

export const forgetLastWords = (key: string) => ifAllowed(() => localStorage.removeItem(PREFIX + key))

export const allLastWords = (): LastWords[] =>
  ifAllowed(() =>
    Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX))
      .map((name) => JSON.parse(localStorage.getItem(name)!))
  ) ?? []
