import { cosine, logarithm } from '../elementary'
import type { Push } from '../ledger/push'
import type { Random } from '../state/random'
import type { Vector } from '../vector'
import type { World } from '../world'

/** The outcome of an impact on a thermal wall. All that it does to the energy is heat. */
export const THERMAL = Object.freeze({
  kind: 'bounce',
  exact: true,
  restitution: 1,
  dissipated: 0,
  released: 0
})

/** Rayleigh's law with σ = 1. Times the cosine of an angle at random, it is Gauss's (Box and Muller). */
const rayleigh = (random: Random): number => Math.sqrt(-2 * logarithm(random.next()))

/**
 * Draws the velocity with which a ball leaves a thermal wall, and books the change. It leaves as if it had come
 * through from a gas at the wall's temperature. Faster balls come through more often, so its normal speed follows
 * Rayleigh's law, and not half of Gauss's.
 */
export function leaveThermalWall(
  { scene: { balls, track }, surfaces, random, ledger }: World,
  { ball, other, ...normal }: Pick<Push, 'ball' | 'other' | 'nx' | 'ny'>,
  [vx, vy]: Vector
): { velocity: Vector; push: Push } {
  const mass = balls.mass[ball]
  const [nx, ny] = track ? [Math.sign(normal.nx), 0] : [normal.nx, normal.ny]
  const sigma = Math.sqrt(surfaces.objects[~other].temperature / mass)
  const away = sigma * rayleigh(random)
  const along = track ? 0 : sigma * rayleigh(random) * cosine(360 * random.next())
  const [x, y] = [away * nx - along * ny, away * ny + along * nx + 0]
  const [gainX, gainY] = [mass * (x - vx), mass * (y - vy)]
  const heat = (gainX * (x + vx) + gainY * (y + vy)) / 2
  ledger.addHeat(heat, gainX, gainY)
  const [impulse, rub] = [gainX * nx + gainY * ny, gainY * nx - gainX * ny]
  return { velocity: [x, y], push: { ball, other, nx, ny, impulse, rub, tx: -ny, heat } }
}
