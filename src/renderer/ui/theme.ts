import { inkOf } from '../state/colors'
import { partOf } from '../state/store'
import type { App } from '../workspace/app'

export const FONT_FAMILY = "'Inter Variable', system-ui, sans-serif"

/** Large type magnifies the whole page, so that the canvas and the plots grow with the panels. */
const LARGE_TYPE_ZOOM = 1.25

/** Keeps the window in the theme and the size of type that the user prefers, here or in another window. */
export function followAppearance({ preferences, theme, host }: App): void {
  const darkScheme = matchMedia('(prefers-color-scheme: dark)')
  function paint(): void {
    const dark =
      preferences.state.theme === 'system' ? darkScheme.matches : preferences.state.theme === 'dark'
    document.documentElement.dataset.theme = dark ? 'dark' : 'light'
    theme.set({ ink: inkOf(':root') })
  }
  function apply(): void {
    const { theme, largeType } = preferences.state
    void host.setAppearance({ theme, zoom: largeType ? LARGE_TYPE_ZOOM : 1 })
    paint()
  }
  apply()
  darkScheme.addEventListener('change', paint)
  partOf(preferences, ({ theme, largeType }) => `${theme} ${largeType}`).subscribe(apply)
  addEventListener('storage', ({ key }) => key?.endsWith('preferences') && preferences.reload())
}
