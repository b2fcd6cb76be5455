import { pixelsBetween, type ScreenPoint } from '../../state/view/camera'
import type { Size } from './labelSpace'

/** Something that a label may name: all within `rim` of the line from `centre` to `end`. A disc has no `end`. */
export interface Figure {
  readonly centre: ScreenPoint
  readonly end?: ScreenPoint
  readonly rim: number
  /** The ball that it is or belongs to. */
  readonly ball?: number
}

export const lineFigure = (centre: ScreenPoint, end: ScreenPoint, ball?: number): Figure => ({
  centre,
  end,
  rim: 0,
  ball
})

const clamp = (value: number, middle: number, reach: number) =>
  Math.min(Math.max(value, middle - reach), middle + reach)

/** The shortest way from a label's box to a figure. Its `gap` is negative where they overlap. */
export function wayTo(at: ScreenPoint, { width, height }: Size, { centre, end = centre, rim }: Figure) {
  const [dx, dy] = [end.x - centre.x, end.y - centre.y]
  let [from, to] = [at, centre]
  // Each is in turn moved to its nearest point to the other, which soon settles for a box and a line.
  for (let turn = 0; turn < (end === centre ? 1 : 4); turn++) {
    const share = clamp(
      ((from.x - centre.x) * dx + (from.y - centre.y) * dy) / (dx * dx + dy * dy || 1),
      0.5,
      0.5
    )
    to = { x: centre.x + share * dx, y: centre.y + share * dy }
    from = { x: clamp(to.x, at.x, width / 2), y: clamp(to.y, at.y, height / 2) }
  }
  return { from, to, gap: pixelsBetween(from, to) - rim }
}
