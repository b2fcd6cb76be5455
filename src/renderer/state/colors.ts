import type { Ball, Experiment } from '../../experiment/experiment'
import { onceEach } from '../../experiment/onceEach'

/** The name of a colour in theme.css, such as `text-muted`, or else a user's own #rrggbb. */
export type Color = string

/** Gives a colour as #rrggbb, in one theme. */
export type Ink = (color: Color) => string

const isOwn = (color: Color) => color.startsWith('#')

export const cssColor = (color: Color): string => (isOwn(color) ? color : `var(--${color})`)

/** The theme that an element has. It remembers what it has read, so another theme needs another. */
export function inkOf(selector: ':root' | '#paper'): Ink {
  const known = new Map<Color, string>()
  return (color) => {
    if (isOwn(color)) return color
    if (!known.has(color)) {
      const value = getComputedStyle(document.querySelector(selector)!).getPropertyValue(`--${color}`)
      // The build shortens #ffffff to #fff.
      known.set(color, value.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'))
    }
    return known.get(color)!
  }
}

export const withOpacity = (color: string, opacity: number): string =>
  color +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0')

const PALETTE = Array.from({ length: 7 }, (_, index) => `ball-${index}`)

export const regionColor = (index: number): Color => PALETTE[index % PALETTE.length]

/** Beyond this many balls a colour each tells nothing, so colours tell kinds apart. */
const MOST_TOLD_APART = 26

/** A ball's colour, the same on the canvas, in plots and in tables. */
export function ballColor({ balls }: Pick<Experiment, 'balls'>, index: number): Color {
  return balls[index].color ?? PALETTE[paletteIndex(balls, index) % PALETTE.length]
}

function paletteIndex(balls: readonly Ball[], index: number): number {
  const { name, kind } = balls[index]
  if (kind !== undefined || balls.length > MOST_TOLD_APART) return kindsOf(balls).get(kind)!
  // By letter, so that B keeps its colour when A is deleted.
  return /^[A-Z]$/.test(name) ? name.charCodeAt(0) - 'A'.charCodeAt(0) : index
}

const kindsOf = onceEach((balls: readonly Ball[]) => {
  const kinds = new Map<string | undefined, number>()
  for (const { kind } of balls) if (!kinds.has(kind)) kinds.set(kind, kinds.size)
  return kinds
})
