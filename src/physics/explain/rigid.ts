import { add, cross, dot, scale, subtract, type Vector } from '../vector'
import type { Encounter } from './encounter'
import { ownInertia, type Mover } from './mover'

/** Balls that travel and turn as one. A free ball is such a body too. */
export interface RigidBody {
  readonly mass: number
  readonly centre: Vector
  readonly velocity: Vector
  /** Both about the centre of mass. */
  readonly inertia: number
  readonly angularMomentum: number
  /** In radians a second, anticlockwise. */
  readonly spin: number
}

/** The one body that has these balls' momentum and angular momentum. */
export function rigidBodyOf(balls: readonly Mover[]): RigidBody {
  const weigh = (value: (ball: Mover) => number) =>
    balls.reduce((sum, ball) => sum + ball.mass * value(ball), 0)
  const mass = weigh(() => 1)
  // Taken from the first ball's value, so that a lone ball is exactly its own centre.
  const mean = (key: 'position' | 'velocity'): Vector => {
    const [x, y] = balls[0][key]
    return [x + weigh((ball) => ball[key][0] - x) / mass, y + weigh((ball) => ball[key][1] - y) / mass]
  }
  const [centre, velocity] = [mean('position'), mean('velocity')]
  const arm = (ball: Mover) => subtract(ball.position, centre)
  const own = (value: (ball: Mover) => number) =>
    balls.reduce((sum, ball) => sum + ownInertia(ball) * value(ball), 0)
  const inertia = weigh((ball) => dot(arm(ball), arm(ball))) + own(() => 1)
  const angularMomentum =
    weigh((ball) => cross(arm(ball), subtract(ball.velocity, velocity))) +
    own(({ turning }) => turning?.spin ?? 0)
  return {
    mass,
    centre,
    velocity,
    inertia,
    angularMomentum,
    spin: inertia > 0 ? angularMomentum / inertia : 0
  }
}

export const rigidBodies = ({ balls, bodies }: Encounter): RigidBody[] =>
  bodies.map((members) => rigidBodyOf(members.map((ball) => balls[ball])))

export const travelEnergy = ({ mass, velocity }: Pick<Mover, 'mass' | 'velocity'>): number =>
  0.5 * mass * dot(velocity, velocity)

export function velocityAt({ centre, velocity, spin }: RigidBody, point: Vector): Vector {
  const [x, y] = subtract(point, centre)
  return add(velocity, [-spin * y, spin * x])
}

/** The body after an impulse whose line runs through `point`. */
export function struck(body: RigidBody, impulse: Vector, point: Vector): RigidBody {
  const angularMomentum = body.angularMomentum + cross(subtract(point, body.centre), impulse)
  return {
    ...body,
    velocity: add(body.velocity, scale(impulse, 1 / body.mass)),
    angularMomentum,
    spin: body.inertia > 0 ? angularMomentum / body.inertia : 0
  }
}
