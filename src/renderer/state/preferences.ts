import { persist } from 'zustand/middleware'
import { createStore } from 'zustand/vanilla'
import { usesDecimalComma, usesLetterPaper } from './region'

export type Theme = 'system' | 'light' | 'dark'
export type Notation = 'projection' | 'basis' | 'vector'
export type VectorForm = 'components' | 'polar'
export type Paper = 'A4' | 'letter'

/** The user's own habits. They outlast the window, and are no part of any experiment. */
export interface Preferences {
  readonly theme: Theme
  readonly largeType: boolean
  /** How many digits a result is shown with. */
  readonly digits: number
  readonly notation: Notation
  readonly vectorForm: VectorForm
  /** For numbers in CSV files and copied tables. At first it follows the system's regional format. */
  readonly decimalComma: boolean
  /** For lab reports. */
  readonly author: string
  readonly paper: Paper
  /** Which folded sections stand open, by title. */
  readonly unfolded: Readonly<Record<string, boolean>>
}

export const preferenceStore = createStore<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'system',
      largeType: false,
      digits: 4,
      notation: 'projection',
      vectorForm: 'components',
      decimalComma: usesDecimalComma(),
      author: '',
      paper: usesLetterPaper() ? 'letter' : 'A4',
      unfolded: {}
    }),
    { name: 'preferences' }
  )
)

export const prefer = (change: Partial<Preferences>): void => void preferenceStore.setState(change)

/** Takes up what is preferred in the other windows. */
export function sharePreferences(): void {
  addEventListener('storage', ({ key }) => key === 'preferences' && void preferenceStore.persist.rehydrate())
}
