import { STATE_SIZE, type Scene } from '../src/physics/scene'
import { segments } from './engines/engine'

/**
 * The deepest overlap in a walled arena, in radii of the smaller ball, worked out apart from every engine.
 * A ball that has left the arena counts as 2: its whole width.
 */
export function deepestOverlap(scene: Scene, state: Float64Array): number {
  const { arena, balls, pegs } = scene
  const discs = Array.from(balls.radius, (radius, i) => ({
    x: state[STATE_SIZE * i],
    y: state[STATE_SIZE * i + 1],
    radius
  }))
  const [left, bottom] = arena.origin
  const inside = ({ x, y }) => x > left && x < left + arena.width && y > bottom && y < bottom + arena.height
  if (state.some(Number.isNaN)) return NaN
  if (!discs.every(inside)) return 2

  let deepest = 0
  const note = (dx: number, dy: number, reach: number, size: number) =>
    (deepest = Math.max(deepest, (reach - Math.sqrt(dx * dx + dy * dy)) / size))
  for (const { from, to } of segments(scene)) {
    const [x0, y0, dx, dy] = [...from, to[0] - from[0], to[1] - from[1]]
    for (const { x, y, radius } of discs) {
      const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)))
      note(x - x0 - along * dx, y - y0 - along * dy, radius, radius)
    }
  }
  for (const peg of pegs) {
    const [x0, y0] = peg.position
    for (const { x, y, radius } of discs) note(x - x0, y - y0, radius + peg.radius, radius)
  }
  discs.sort((a, b) => a.x - a.radius - (b.x - b.radius))
  discs.forEach((a, i) => {
    for (let j = i + 1; j < discs.length && discs[j].x - discs[j].radius < a.x + a.radius; j++) {
      const b = discs[j]
      note(a.x - b.x, a.y - b.y, a.radius + b.radius, Math.min(a.radius, b.radius))
    }
  })
  return deepest
}
