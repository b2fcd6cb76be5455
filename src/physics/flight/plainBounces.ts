import { nearestImage } from '../periodic'
import { INVERSE_MASS, RECORD, small, STAMP, VX, VY, X, Y } from '../state/balls'
import { Piston } from '../state/piston'
import { Separation } from '../space/separation'
import type { World } from '../world'
import { NOTHING } from './plans'
import type { Predictor } from './predictor'

/*
 * The common cases, at full speed: a free ball meets one thing, and neither touches anything else. Whether
 * they do shows at no cost while their next events are predicted, so these bounce first, and take that
 * back if they must. Each returns false if the general rules have to resolve the collision.
 */

export function bouncePair(world: World, predictor: Predictor, a: number, b: number): boolean {
  const { balls, quickHits, events, scene } = world
  if (scene.stick || !balls.isFree(a) || !balls.isFree(b)) return false
  const restitution = world.restitution(a, b)
  const wears = restitution < 1 || balls.g > 0
  if (wears && (quickHits.collapsing(a) || quickHits.collapsing(b))) return false

  const { records } = balls
  const i = small(a) * RECORD
  const j = small(b) * RECORD
  balls.catchUp(a)
  balls.catchUp(b)
  let dx = records[i + X] - records[j + X]
  let dy = records[i + Y] - records[j + Y]
  if (world.grid.periodic) {
    dx = nearestImage(dx, scene.arena.width)
    dy = nearestImage(dy, scene.arena.height)
  }
  const vxA = records[i + VX]
  const vyA = records[i + VY]
  const vxB = records[j + VX]
  const vyB = records[j + VY]
  const closing = dx * (vxB - vxA) + dy * (vyB - vyA)
  if (!(closing > 0)) return false
  const briefly = restitution === 1 ? events.onPlainBounce : undefined
  const opening = briefly ? undefined : events.listener && events.openBounce(a, b)

  // The impulse is `push` × d. Dividing by the actual d², not (r₁ + r₂)², keeps energy to rounding.
  const squared = dx * dx + dy * dy
  const stop = closing / (squared * (records[i + INVERSE_MASS] + records[j + INVERSE_MASS]))
  const push = (1 + restitution) * stop
  records[i + VX] += push * dx * records[i + INVERSE_MASS]
  records[i + VY] += push * dy * records[i + INVERSE_MASS]
  records[j + VX] -= push * dx * records[j + INVERSE_MASS]
  records[j + VY] -= push * dy * records[j + INVERSE_MASS]
  records[i + STAMP]++
  records[j + STAMP]++
  if (wears) quickHits.addNoise(a, b, closing / Math.sqrt(squared))

  predictor.crowded = false
  predictor.parted = b
  predictor.predict(a)
  predictor.parted = a
  predictor.predict(b)
  predictor.parted = NOTHING
  if (predictor.crowded) {
    records[i + VX] = vxA
    records[i + VY] = vyA
    records[j + VX] = vxB
    records[j + VY] = vyB
    return false
  }

  const dissipated = 0.5 * (1 - restitution * restitution) * stop * closing
  if (wears) {
    quickHits.hitPair(a, b, closing / Math.sqrt(squared), restitution)
    world.ledger.dissipate(dissipated)
  } else quickHits.meet(a, b)
  if (opening) {
    const distance = Math.sqrt(squared)
    opening.addPush(a, b, dx / distance, dy / distance, push * distance)
    opening.setOutcome(restitution, dissipated, 0)
  }
  events.closeBounce(opening, b, true)
  briefly?.(a, b, events.records, events.time)
  return true
}

const separation = new Separation()

/** `other` is `~index` of a surface. A piston's path changes too, and a thermal wall's draw could not be taken back. */
export function bounceOffFixed(world: World, predictor: Predictor, ball: number, other: number): boolean {
  const { balls, quickHits, events, ledger, finder, clock, surfaces } = world
  if (!balls.isFree(ball) || quickHits.collapsing(ball)) return false
  const wall = surfaces.movingWall(~other)
  if (wall instanceof Piston || surfaces.objects[~other].temperature > 0) return false
  separation.ball = ball
  separation.other = other
  finder.measure(separation, clock.now)
  if (!separation.touching || !separation.approaching) return false
  balls.catchUp(ball)
  const opening = events.listener && events.openBounce(ball, other)

  const { records } = balls
  const { nx, ny, speed, wallVx, wallVy } = separation
  const at = ball * RECORD
  const vx = records[at + VX]
  const vy = records[at + VY]
  const restitution = world.restitution(ball, other)
  const stop = -speed / (nx * nx + ny * ny)
  records[at + VX] += (1 + restitution) * stop * nx
  records[at + VY] += (1 + restitution) * stop * ny
  records[at + STAMP]++
  quickHits.addNoise(ball, ball, -speed)

  predictor.crowded = false
  predictor.parted = other
  predictor.predict(ball)
  predictor.parted = NOTHING
  if (predictor.crowded) {
    records[at + VX] = vx
    records[at + VY] = vy
    return false
  }

  const mass = world.scene.balls.mass[ball]
  const impulse = (1 + restitution) * stop * mass
  const dissipated = 0.5 * (1 - restitution * restitution) * stop * mass * -speed
  quickHits.hitFixed(ball, -speed, separation.relativeSpeed, restitution)
  ledger.giveToFixed(-impulse * nx, -impulse * ny)
  ledger.dissipate(dissipated)
  if (wall) {
    ledger.addWork(impulse * (nx * wallVx + ny * wallVy))
    const wallVelocity = { before: [wallVx, wallVy], after: [wallVx, wallVy] } as const
    opening?.setDetails(0, [{ ball, other, nx, ny, impulse, wallVelocity }])
  }
  opening?.addPush(ball, other, nx, ny, impulse)
  opening?.setOutcome(restitution, dissipated, 0)
  events.closeBounce(opening, other, true)
  return true
}
