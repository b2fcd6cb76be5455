import { NOISE, PILE_CALM, STEADY } from '../tolerances'
import type { Body } from '../state/body'
import type { Contact } from './contact'
import { BallMotion } from '../state/ballMotion'
import type { World } from '../world'
import { startIsland } from './islands'

/** A glide shorter than this part of a step is not worth an event: the ball is at the wall's end. */
const LEAST_GLIDE = 1e-6

const motion = new BallMotion()

/**
 * Bodies that rest, or glide as one along something flat, need no steps: their forces stay the same
 * until they are hit or reach a wall's end. Starts such an island if these are, and says if it did.
 */
export function startSteadyIsland(
  world: World,
  bodies: Body[],
  contacts: Contact[],
  step: number,
  pile: boolean
): boolean {
  const { g, gx, gy } = world.balls
  const supports = contacts.filter(({ b }) => !b)
  if (g === 0 || supports.length === 0) return false
  const size = bodies.reduce((least, body) => Math.min(least, body.smallestRadius), Infinity)
  const speed = STEADY * Math.sqrt(g * size)
  const acceleration = STEADY * g

  if (pile && staysCalm(bodies, step, PILE_CALM * Math.sqrt(g * size), Math.sqrt(size / g))) {
    return moveAsOne(world, bodies, contacts, [0, 0, 0, 0], Infinity)
  }

  const [{ vx, vy, ax, ay }] = bodies
  const alike = (body: Body) =>
    Math.abs(body.vx - vx) + Math.abs(body.vy - vy) + Math.abs(body.spin) * body.reach <= speed &&
    Math.abs(body.ax - ax) + Math.abs(body.ay - ay) + Math.abs(body.spinRate) * body.reach <= acceleration
  if (!bodies.every(alike)) return false
  if (Math.abs(vx) + Math.abs(vy) <= speed && Math.abs(ax) + Math.abs(ay) <= acceleration) {
    return moveAsOne(world, bodies, contacts, [0, 0, 0, 0], Infinity)
  }

  // The motion must be the free slide along one straight line that all the supports share.
  const [tx, ty] = [supports[0].ny, -supports[0].nx]
  const [along, pull] = [tx * vx + ty * vy, tx * gx + ty * gy]
  const inLine = ({ curvature, nx, ny }: Contact) => curvature === 0 && Math.abs(nx * tx + ny * ty) <= NOISE
  const slack = speed + supports[0].noise
  const slides =
    Math.abs(vx - along * tx) + Math.abs(vy - along * ty) <= slack &&
    Math.abs(ax - pull * tx) + Math.abs(ay - pull * ty) <= acceleration + slack / step
  if (!slides || !supports.every(inLine)) return false
  const duration = supports.reduce(
    (least, contact) => Math.min(least, timeAlongside(world, contact)),
    Infinity
  )
  if (duration < LEAST_GLIDE * step) return false
  return moveAsOne(world, bodies, contacts, [along * tx, along * ty, pull * tx, pull * ty], duration)
}

export function timeAlongside({ surfaces, balls, clock }: World, { ball, other }: Contact): number {
  return surfaces.timeAlongside(~other, balls.read(ball, clock.now, motion))
}

/** A pile's solution is never exact, so it counts as still when it has been slow for long enough. */
function staysCalm(bodies: readonly Body[], step: number, speed: number, duration: number): boolean {
  let calm = true
  for (const body of bodies) {
    const slow = Math.abs(body.vx) + Math.abs(body.vy) + Math.abs(body.spin) * body.reach <= speed
    body.calm = slow ? body.calm + step : 0
    calm &&= body.calm > duration
  }
  return calm
}

/** Gives all the bodies this one motion, and books the little that this changes as the solver's error. */
function moveAsOne(
  world: World,
  bodies: Body[],
  contacts: Contact[],
  [vx, vy, ax, ay]: number[],
  duration: number
): true {
  for (const body of bodies) {
    const { kinetic, mass } = body
    const [x, y] = [mass * (vx - body.vx), mass * (vy - body.vy)]
    Object.assign(body, { vx, vy, ax, ay, spin: 0, spinRate: 0, calm: 0 })
    world.ledger.addError(body.kinetic - kinetic, x, y)
  }
  startIsland(world, bodies, contacts, duration, 'steady')
  return true
}
