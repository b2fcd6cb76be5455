import { dot, type Vector } from '../vector'

/** A ball as a worked solution sees it, just before a collision. */
export interface Mover {
  readonly mass: number
  readonly radius: number
  /** In a periodic arena, that of the image that lies beside the others. */
  readonly position: Vector
  readonly velocity: Vector
  /** If balls can turn. */
  readonly turning?: OwnTurning
}

export interface OwnTurning {
  /** k = I / mr². */
  readonly shape: number
  /** In rad/s: anticlockwise, and about x and y. */
  readonly spin: number
  readonly roll: Vector
}

export const ownTurning = (shape: number, [x, y, spin]: Iterable<number>): OwnTurning => ({
  shape,
  spin,
  roll: [x, y]
})

type Turner = Pick<Mover, 'mass' | 'radius' | 'turning'>

/** About its own centre. A ball that cannot turn counts as a point. */
export const ownInertia = ({ mass, radius, turning }: Turner): number =>
  (turning?.shape ?? 0) * mass * radius * radius

export function turningEnergy(ball: Turner): number {
  if (!ball.turning) return 0
  const { spin, roll } = ball.turning
  return 0.5 * ownInertia(ball) * (spin * spin + dot(roll, roll))
}

/** One value for each of two balls. */
export type Both<Value> = readonly [Value, Value]
