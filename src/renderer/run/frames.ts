/** The balls at one instant of the run. Frames go straight to the canvas, never through React. */
export interface Frame {
  readonly time: number
  /** x, y, vx, vy of each ball, in the experiment's order. Its memory is reused once the frame is replaced. */
  readonly balls: Float64Array
  /** The groups that are stuck together, as ball indices. Left empty in a crowd. */
  readonly joined: readonly (readonly number[])[]
}

let current: Frame | undefined
const listeners = new Set<() => void>()

/** None while the run is at its start: the experiment itself is then what to draw. */
export const currentFrame = (): Frame | undefined => current

/** Calls the listener whenever `currentFrame()` changes. Returns a function that ends that. */
export function onFrame(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function showFrame(frame: Frame | undefined): void {
  if (frame === current) return
  current = frame
  for (const listener of listeners) listener()
}
