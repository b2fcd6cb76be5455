import { BallMotion, timeToClose } from '../state/ballMotion'
import type { MovingWall } from '../state/movingWall'
import { SLOP } from '../tolerances'
import type { World } from '../world'

const motion = new BallMotion()
const wallMotion = new BallMotion()

/**
 * Some of the balls that could come within a distance of where a wall is now, while they stay in their cells: those
 * that are that near its line already. Given each ball's next event, those that could reach the line before it.
 */
export function ballsNear(
  world: World,
  wall: MovingWall,
  distance: number,
  nextEvents?: Float64Array
): number[] {
  const { balls, surfaces, grid, neighbours, clock } = world
  const { x, y, alongX, alongY, length } = surfaces.objects[wall.index]
  wall.read(clock.now, wallMotion)
  const startX = x + wallMotion.x
  const startY = y + wallMotion.y
  // The box round a slanted wall would hold much of the arena, so it is searched in pieces.
  const slant = length * Math.min(Math.abs(alongX), Math.abs(alongY))
  const pieces = Math.max(1, Math.floor(Math.min(slant / grid.width, Math.sqrt(balls.count)) / 2))
  const stepX = (alongX * length) / pieces
  const stepY = (alongY * length) / pieces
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
    let { count } = neighbours
    for (let k = 0; k < count; k++) {
      count = neighbours.follow(k, count)
      const ball = neighbours.found[k]
      balls.read(ball, clock.now, motion)
      const across = (motion.y - startY) * alongX - (motion.x - startX) * alongY
      const gap = Math.abs(across) - (1 + SLOP) * balls.radius(ball)
      if (gap <= (nextEvents ? 0 : distance) || (nextEvents && !balls.isFree(ball))) near.push(ball)
      else if (nextEvents) {
        const side = Math.sign(across)
        const speed = (motion.vy - wallMotion.vy) * alongX - (motion.vx - wallMotion.vx) * alongY
        const acceleration = (motion.ay - wallMotion.ay) * alongX - (motion.ax - wallMotion.ax) * alongY
        const soonest = clock.now + timeToClose(gap, side * speed, side * acceleration)
        if (soonest <= nextEvents[ball] && soonest < Infinity) near.push(ball)
      }
    }
    clock.work += 3 * count
  }
  return pieces > 1 ? [...new Set(near)] : near
}
