/** A line through x, y pairs, oldest first. A pair of NaNs breaks it, where it leaves a periodic arena. */
export type Path = Float64Array

export interface BallPath {
  readonly ball: number
  readonly points: Path
}
