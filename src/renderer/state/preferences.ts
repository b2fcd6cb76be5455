import { persist } from 'zustand/middleware'
import { createStore } from 'zustand/vanilla'

export type Theme = 'system' | 'light' | 'dark'
export type Notation = 'projection' | 'basis' | 'vector'
export type VectorForm = 'components' | 'polar'

/** The user's own habits. They outlast the window, and are no part of any experiment. */
export interface Preferences {
  readonly theme: Theme
  readonly largeType: boolean
  readonly notation: Notation
  readonly vectorForm: VectorForm
  /** Which folded sections stand open, by title. */
  readonly unfolded: Readonly<Record<string, boolean>>
}

export const preferenceStore = createStore<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'system',
      largeType: false,
      notation: 'projection',
      vectorForm: 'components',
      unfolded: {}
    }),
    { name: 'preferences' }
  )
)

export const prefer = (change: Partial<Preferences>): void => void preferenceStore.setState(change)
