import type { Points } from '../../experiment/recording/lines/line'
import type { Units } from '../../experiment/shownUnits'
import type { Axis, Range } from '../numbers/axes'
import type { Color } from '../state/colors'
import type { Stroke } from './strokes'

/** How a line is told from the others, in its plot and in a legend. */
export interface Look {
  readonly label: string
  readonly color: Color
  readonly stroke: Stroke
}

export interface Curve extends Look {
  /** Their `times` go along x, whatever it measures. They must never fall: Chart.js finds those to draw by bisection. */
  readonly points: Points
  /** Marks each point. With a stroke of no width, the dots stand alone. */
  readonly dots?: boolean | 'small' | 'hollow'
  /** For each point, half the length of its error bars. */
  readonly errors?: { readonly x?: ArrayLike<number>; readonly y?: ArrayLike<number> }
  /** It is the y part of something, which `withYShown` turns over where y points down. */
  readonly isY?: boolean
  /** Tints the area between it and zero. */
  readonly shaded?: boolean
  /** Each point is an arrow from zero, and no line joins them. */
  readonly spikes?: boolean
  /** Its points are separate readings, even where they are too many for dots. */
  readonly isSampled?: boolean
  /** All its points, where `points` are only those in view. */
  readonly whole?: Points
  /** For a fit or a formula, which is no data: its height at any x. */
  at?(x: number): number
}

/** All that a plot draws, in SI units. */
export interface Drawing {
  /** The first is drawn on top. */
  readonly curves: readonly Curve[]
  readonly x: Axis
  readonly y: Axis
  readonly logX?: boolean
  readonly logY?: boolean
  /** With these, x can be zoomed and panned within them. */
  readonly xLimits?: Range & { readonly minRange: number }
}

/** The least and the greatest along one axis, taking in zero. */
export function extentOf(
  curves: readonly Curve[],
  part: 'times' | 'values'
): [least: number, greatest: number] {
  let [least, greatest] = [0, 0]
  for (const { points, errors } of curves) {
    const bars = errors?.[part === 'times' ? 'x' : 'y']
    points[part].forEach((value, i) => {
      least = Math.min(least, value - (bars?.[i] || 0))
      greatest = Math.max(greatest, value + (bars?.[i] || 0))
    })
  }
  return [least, greatest]
}

export const withYShown = (curves: readonly Curve[], { ySign }: Units): Curve[] =>
  curves.map((curve) =>
    curve.isY && ySign < 0
      ? { ...curve, points: { ...curve.points, values: curve.points.values.map((value) => 0 - value) } }
      : curve
  )
