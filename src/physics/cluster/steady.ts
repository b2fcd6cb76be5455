import { NOISE, STEADY } from '../tolerances'
import { ballsOf, type Body } from '../state/body'
import type { Contact } from './contact'
import { BallMotion } from '../state/ballMotion'
import type { World } from '../world'
import type { Vector } from '../vector'
import { NO_FORCES, type Island } from '../state/island'

/** A glide shorter than this part of a step is not worth an event: the ball is at the wall's end. */
const LEAST_GLIDE = 1e-6

const motion = new BallMotion()

/**
 * Bodies that rest, or glide as one along something flat, need no steps: their forces stay the same
 * until they are hit or reach a wall's end. Starts such an island if these are, and returns it.
 */
export function startSteadyIsland(
  world: World,
  bodies: Body[],
  contacts: Contact[],
  step: number
): Island | undefined {
  const { g, gx, gy } = world.balls
  const supports = contacts.filter(({ b }) => !b)
  if (g === 0 || supports.length === 0) return undefined
  const size = bodies.reduce((least, body) => Math.min(least, body.smallestRadius), Infinity)
  const speed = STEADY * Math.sqrt(g * size)
  const acceleration = STEADY * g

  const [{ vx, vy, ax, ay }] = bodies
  const alike = (body: Body) =>
    Math.abs(body.vx - vx) + Math.abs(body.vy - vy) + Math.abs(body.spin) * body.reach <= speed &&
    Math.abs(body.ax - ax) + Math.abs(body.ay - ay) + Math.abs(body.spinRate) * body.reach <= acceleration
  if (!bodies.every(alike)) return undefined
  if (Math.abs(vx) + Math.abs(vy) <= speed && Math.abs(ax) + Math.abs(ay) <= acceleration) {
    return moveAsOne(world, bodies, Infinity, [0, 0], [0, 0])
  }

  // The motion must be the free slide along one straight line that all the supports share.
  const [tx, ty] = [supports[0].ny, -supports[0].nx]
  const [along, pull] = [tx * vx + ty * vy, tx * gx + ty * gy]
  const inLine = ({ curvature, nx, ny }: Contact) => curvature === 0 && Math.abs(nx * tx + ny * ty) <= NOISE
  const slack = speed + supports[0].noise
  const slides =
    Math.abs(vx - along * tx) + Math.abs(vy - along * ty) <= slack &&
    Math.abs(ax - pull * tx) + Math.abs(ay - pull * ty) <= acceleration + slack / step
  if (!slides || !supports.every(inLine)) return undefined
  const duration = supports.reduce(
    (least, contact) => Math.min(least, timeAlongside(world, contact)),
    Infinity
  )
  if (duration < LEAST_GLIDE * step) return undefined
  return moveAsOne(world, bodies, duration, [along * tx, along * ty], [pull * tx, pull * ty])
}

export function timeAlongside({ surfaces, balls, clock }: World, { ball, other }: Contact): number {
  return surfaces.timeAlongside(~other, balls.read(ball, clock.now, motion))
}

/**
 * Gives all the bodies one motion, and books the little that this changes as the solver's error. Their
 * contacts do no work, and the sum of those is exactly what keeps them from falling.
 */
function moveAsOne(
  world: World,
  bodies: Body[],
  duration: number,
  [vx, vy]: Vector,
  [ax, ay]: Vector
): Island {
  let mass = 0
  for (const body of bodies) {
    const { kinetic } = body
    const [x, y] = [body.mass * (vx - body.vx), body.mass * (vy - body.vy)]
    Object.assign(body, { vx, vy, ax, ay, spin: 0, spinRate: 0 })
    world.ledger.addError(body.kinetic - kinetic, x, y)
    mass += body.mass
  }
  const { gx, gy } = world.balls
  const forces = { ...NO_FORCES, fixedX: mass * (gx - ax), fixedY: mass * (gy - ay) }
  return world.startIsland('steady', ballsOf(bodies), bodies, duration, forces)
}
