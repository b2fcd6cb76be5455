import { createStore } from 'zustand/vanilla'

export const FONT_FAMILY = "'Inter Variable', system-ui, sans-serif"

const colors = new Map<string, string>()
const darkScheme = matchMedia('(prefers-color-scheme: dark)')

/** Subscribe to redraw whatever CSS does not colour. */
export const themeStore = createStore(() => ({ dark: darkScheme.matches }))

darkScheme.addEventListener('change', () => {
  colors.clear()
  themeStore.setState({ dark: darkScheme.matches })
})

/** The present value of a colour in theme.css, such as `text-muted`, as #rrggbb. */
export function themeColor(token: string): string {
  let color = colors.get(token)
  if (!color) {
    const value = getComputedStyle(document.documentElement).getPropertyValue(`--${token}`)
    // The build shortens #ffffff to #fff.
    color = value.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3')
    colors.set(token, color)
  }
  return color
}

export const withOpacity = (color: string, opacity: number): string =>
  color +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0')
