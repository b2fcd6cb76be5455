import { useStore } from 'zustand'
import { preferenceStore } from '../../state/preferences'

/** Draws a component again when the user chooses how many digits results have. */
export const useDigits = (): number => useStore(preferenceStore, (preferences) => preferences.digits)
