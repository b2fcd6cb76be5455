import { createStore } from 'zustand/vanilla'
import { preferenceStore } from '../state/preferences'

export const FONT_FAMILY = "'Inter Variable', system-ui, sans-serif"

const colors = new Map<string, string>()
const paperColors = new Map<string, string>()
const darkScheme = matchMedia('(prefers-color-scheme: dark)')

/** Large type magnifies the whole page, so that the canvas and the plots grow with the panels. */
const LARGE_TYPE_ZOOM = 1.25

/** Subscribe to redraw whatever CSS does not colour. */
export const themeStore = createStore(() => ({ dark: false }))

/** Keeps the window in the theme and the size of type that the user prefers. */
export function followAppearance(): void {
  function paint(): void {
    const { theme } = preferenceStore.getState()
    const dark = theme === 'system' ? darkScheme.matches : theme === 'dark'
    document.documentElement.dataset.theme = dark ? 'dark' : 'light'
    colors.clear()
    themeStore.setState({ dark })
  }
  function apply(): void {
    const { theme, largeType } = preferenceStore.getState()
    void window.carom.setAppearance({ theme, zoom: largeType ? LARGE_TYPE_ZOOM : 1 })
    paint()
  }
  apply()
  darkScheme.addEventListener('change', paint)
  preferenceStore.subscribe((now, before) => {
    if (now.theme !== before.theme || now.largeType !== before.largeType) apply()
  })
}

let isOnPaper = false

/** Within `draw`, every colour is the light theme's, as on paper. */
export function onPaper<Result>(draw: () => Result): Result {
  const before = isOnPaper
  isOnPaper = true
  try {
    return draw()
  } finally {
    isOnPaper = before
  }
}

/** The present value of a colour in theme.css, such as `text-muted`, as #rrggbb. */
export function themeColor(token: string): string {
  const known = isOnPaper ? paperColors : colors
  let color = known.get(token)
  if (!color) {
    const themed = isOnPaper ? document.getElementById('paper')! : document.documentElement
    const value = getComputedStyle(themed).getPropertyValue(`--${token}`)
    // The build shortens #ffffff to #fff.
    color = value.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3')
    known.set(token, color)
  }
  return color
}

/** What a colour that `themeColor` gave, with or without an opacity, becomes on paper. Others stay. */
export function paperColor(color: string): string {
  const [token] = [...colors].find(([, value]) => color.startsWith(value)) ?? []
  return token ? onPaper(() => themeColor(token)) + color.slice('#rrggbb'.length) : color
}

export const withOpacity = (color: string, opacity: number): string =>
  color +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0')
