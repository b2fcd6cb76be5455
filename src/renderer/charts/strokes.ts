export interface Stroke {
  readonly width: number
  /** Lengths of ink and of gap in turn. Empty for an unbroken line. */
  readonly dash: readonly number[]
}

export const BOLD: Stroke = { width: 2.25, dash: [] }
export const THIN: Stroke = { width: 1.5, dash: [] }
export const DASHED: Stroke = { width: 1.5, dash: [5, 4] }

const repeated = (count: number, ...pattern: number[]) => Array.from({ length: count }, () => pattern).flat()

/** How many lines before this one have its colour. */
export const twinsBefore = (colors: readonly string[], at: number): number =>
  colors.slice(0, at).filter((color) => color === colors[at]).length

/**
 * A ball keeps its one colour, so the `twin`th line of a colour is told apart by its dashes: unbroken,
 * dashed, dash-dot, dash-dot-dot… A y that is drawn beside its x is dots alone: single, in twos, in threes…
 */
export function ballStroke(twin: number, dotted: boolean): Stroke {
  if (dotted) return { ...THIN, dash: twin === 0 ? [1.5, 2] : [...repeated(twin, 1.5, 1.5), 1.5, 5] }
  return twin === 0 ? THIN : { ...THIN, dash: [7, 2.5, ...repeated(twin - 1, 1.5, 2.5)] }
}
