import type { Box } from '../boxTree'
import { STATE_SIZE, type Scene } from '../scene'

/** The room that a gas takes up: the box round its centres, whatever holds it in, or all of a periodic arena. */
export function extentOf({ arena }: Scene, state: Float64Array): Box {
  const [left, bottom] = arena.origin
  if (arena.boundary === 'periodic')
    return { left, bottom, right: left + arena.width, top: bottom + arena.height }
  const box = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity }
  for (let at = 0; at < state.length; at += STATE_SIZE) {
    box.left = Math.min(box.left, state[at])
    box.right = Math.max(box.right, state[at])
    box.bottom = Math.min(box.bottom, state[at + 1])
    box.top = Math.max(box.top, state[at + 1])
  }
  return box
}

/** Whether a ball is at least `margin` inside a box. */
export function isWithin(
  { left, bottom, right, top }: Box,
  margin: number,
  state: Float64Array,
  ball: number
): boolean {
  const [x, y] = [state[ball * STATE_SIZE], state[ball * STATE_SIZE + 1]]
  return Math.min(x - left, right - x, y - bottom, top - y) >= margin
}
