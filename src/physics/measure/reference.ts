import type { Collision, Motion } from '../collision'
import { STATE_SIZE } from '../scene'
import { add, cross, dot, scale, subtract, type Vector } from '../vector'

/** What a frame of reference rides on: nothing, the centre of mass, or the ball with this index. */
export type Reference = 'lab' | 'centre' | number

/** Where a frame's origin is and how it moves, as the lab sees it. */
export interface Origin {
  readonly position: Vector
  readonly velocity: Vector
}

/** A frame's velocity on either side of a collision. They differ if the collision jolts the frame. */
export interface FrameVelocities {
  readonly before: Vector
  readonly after: Vector
}

export const LAB: Origin = { position: [0, 0], velocity: [0, 0] }

export const totalMass = (mass: Float64Array): number => mass.reduce((sum, each) => sum + each, 0)

/** `state` holds x, y, vx, vy of each ball. */
export function originOf(reference: Reference, state: Float64Array, mass: Float64Array): Origin {
  if (reference === 'lab' || mass.length === 0) return LAB
  if (reference !== 'centre') {
    const at = reference * STATE_SIZE
    return { position: [state[at], state[at + 1]], velocity: [state[at + 2], state[at + 3]] }
  }
  let [whole, x, y, vx, vy] = [0, 0, 0, 0, 0]
  for (let ball = 0, at = 0; ball < mass.length; ball++, at += STATE_SIZE) {
    whole += mass[ball]
    x += mass[ball] * state[at]
    y += mass[ball] * state[at + 1]
    vx += mass[ball] * state[at + 2]
    vy += mass[ball] * state[at + 3]
  }
  return { position: [x / whole, y / whole], velocity: [vx / whole, vy / whole] }
}

/** One ball's position and velocity, as the frame with this origin sees them. */
export function stateIn({ position, velocity }: Origin, state: Float64Array, ball: number): Origin {
  const at = ball * STATE_SIZE
  return {
    position: [state[at] - position[0], state[at + 1] - position[1]],
    velocity: [state[at + 2] - velocity[0], state[at + 3] - velocity[1]]
  }
}

/** Σ m r × v of all the balls, about a frame's origin and in that frame. Anticlockwise is positive. */
export function angularMomentum(origin: Origin, state: Float64Array, mass: Float64Array): number {
  return mass.reduce((sum, each, ball) => {
    const { position, velocity } = stateIn(origin, state, ball)
    return sum + each * cross(position, velocity)
  }, 0)
}

/** The centre of mass moves at P/M. */
export const centreVelocities = (
  { before, after }: Pick<Collision, 'before' | 'after'>,
  mass: number
): FrameVelocities => ({ before: scale(before.momentum, 1 / mass), after: scale(after.momentum, 1 / mass) })

/** The motion of balls of total mass M from a frame moving at u: K − u·P + ½Mu², and P − Mu. */
export function motionIn({ kinetic, momentum }: Motion, mass: number, velocity: Vector): Motion {
  const seen = subtract(momentum, scale(velocity, mass))
  return { kinetic: Math.max(0, kinetic - dot(velocity, add(momentum, seen)) / 2), momentum: seen }
}

/** A collision's velocities and totals as a frame sees them. Places and impulses stay the lab's. */
export function collisionIn(collision: Collision, mass: number, frame: FrameVelocities): Collision {
  return {
    ...collision,
    balls: collision.balls.map((ball) => ({
      ...ball,
      before: subtract(ball.before, frame.before),
      after: subtract(ball.after, frame.after)
    })),
    before: motionIn(collision.before, mass, frame.before),
    after: motionIn(collision.after, mass, frame.after)
  }
}

/**
 * A ball's velocity around one record of an instant. `records` are that one and those after it in the same
 * instant, and `last` is the ball's velocity once the instant is over.
 */
export function ballVelocities(ball: number, records: readonly Collision[], last: Vector): FrameVelocities {
  for (const [place, { balls }] of records.entries()) {
    const own = balls.find(({ index }) => index === ball)
    if (own) return { before: own.before, after: place === 0 ? own.after : own.before }
  }
  return { before: last, after: last }
}
