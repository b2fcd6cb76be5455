import type { Drawing } from './drawing'

/** All that a plot needs to be understood away from the window. */
export interface Plot {
  /** Such as `Energy against time`, which also names the axes. */
  readonly label: string
  readonly drawing: Drawing
  /** Anything else that a reader must know, such as the frame of reference. */
  readonly remark?: string
}

/** Each plot in the window as it now stands, by its canvas, so that any of them can be exported. */
export const plotsOnShow = new Map<Element, Plot>()
