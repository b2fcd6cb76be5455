import type { CurveScope } from '../../experiment/analysis/userCurve'
import type { Drawing } from './drawing'

/** All that a plot needs to be understood away from the window. */
export interface Plot {
  /** Such as `Energy against time`, which also names the axes. */
  readonly label: string
  readonly drawing: Drawing
  /** Anything else that a reader must know, such as the frame of reference. */
  readonly remark?: string
  /** One along x, in SI, if it is not 1. */
  readonly xSize?: number
  /** What a formula that is drawn on it can name, besides x. */
  scope?(): Pick<CurveScope, 'names' | 'along'>
}

/** Each plot's canvas carries the plot as it now stands, so that any of them can be exported. */
export const plotOn = (element: EventTarget | null): Plot | undefined =>
  (element as { plot?: Plot } | null)?.plot

export const plotsOnShow = (): Plot[] =>
  [...document.querySelectorAll('.line-plot canvas')].flatMap((canvas) => plotOn(canvas) ?? [])
