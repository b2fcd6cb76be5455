import type { MovingWall } from '../state/movingWall'
import type { World } from '../world'

/** The balls that may come within a distance of where a wall is now, while they stay in their cells. */
export function ballsNear(
  { balls, surfaces, grid, neighbours, clock }: World,
  wall: MovingWall,
  distance: number
): number[] {
  const { x, y, alongX, alongY, length } = surfaces.objects[wall.index]
  const place = wall.placeAt(clock.now)
  const [startX, startY] = [x + place * wall.dx, y + place * wall.dy]
  // The box round a slanted wall would hold much of the arena, so it is searched in pieces.
  const slant = length * Math.min(Math.abs(alongX), Math.abs(alongY))
  const pieces = Math.max(1, Math.floor(Math.min(slant / grid.width, Math.sqrt(balls.count)) / 2))
  const [stepX, stepY] = [(alongX * length) / pieces, (alongY * length) / pieces]
  const near: number[] = []
  for (let piece = 0; piece < pieces; piece++) {
    const left = startX + piece * stepX + Math.min(stepX, 0) - distance
    const bottom = startY + piece * stepY + Math.min(stepY, 0) - distance
    const box = {
      left,
      bottom,
      right: left + Math.abs(stepX) + 2 * distance,
      top: bottom + Math.abs(stepY) + 2 * distance
    }
    neighbours.startSearch()
    for (const level of grid.levels) neighbours.searchBox(level, box)
    for (let k = 0, { count } = neighbours; k < count; k++) {
      count = neighbours.follow(k, count)
      near.push(neighbours.found[k])
    }
  }
  clock.work += 2 * near.length
  return pieces > 1 ? [...new Set(near)] : near
}
