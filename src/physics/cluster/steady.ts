import { glide } from '../laws/friction'
import { BallMotion } from '../state/ballMotion'
import { ballsOf, type Body } from '../state/body'
import { NO_FORCES, type Island } from '../state/island'
import { NOISE, STEADY } from '../tolerances'
import type { Vector } from '../vector'
import type { World } from '../world'
import type { Contact } from './contact'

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
  const rough = contacts.filter(({ friction, force }) => friction * force > 0)
  // A single ball's spin matters only where friction acts on it.
  const rubbed = new Set(rough.flatMap(({ a, b }) => [a, b]))
  const turning = bodies.filter((body) => body.reach > 0 || rubbed.has(body))

  const [{ vx, vy, ax, ay }] = bodies
  const alike = (body: Body) =>
    Math.abs(body.vx - vx) + Math.abs(body.vy - vy) <= speed &&
    Math.abs(body.ax - ax) + Math.abs(body.ay - ay) <= acceleration
  const isLevel = ({ spin, spinRate, reach, smallestRadius }: Body) =>
    Math.abs(spin) * (reach || smallestRadius) <= speed &&
    Math.abs(spinRate) * (reach || smallestRadius) <= acceleration
  if (!bodies.every(alike)) return undefined
  if (
    turning.every(isLevel) &&
    Math.abs(vx) + Math.abs(vy) <= speed &&
    Math.abs(ax) + Math.abs(ay) <= acceleration
  ) {
    for (const body of bodies) setMotion(world, body, [0, 0], [0, 0], turning.includes(body) ? 0 : body.spin)
    return startSteady(world, bodies, Infinity, false)
  }

  // The motion must be along one straight line that all the supports share.
  const [tx, ty] = [-supports[0].ny, supports[0].nx]
  const [along, pull] = [tx * vx + ty * vy, tx * gx + ty * gy]
  const inLine = ({ curvature, nx, ny }: Contact) => curvature === 0 && Math.abs(nx * tx + ny * ty) <= NOISE
  const slack = speed + supports[0].noise
  if (!supports.every(inLine) || Math.abs(vx - along * tx) + Math.abs(vy - along * ty) > slack)
    return undefined
  const duration = supports.reduce(
    (least, contact) => Math.min(least, timeAlongside(world, contact)),
    Infinity
  )
  if (duration < LEAST_GLIDE * step) return undefined
  if (rough.length > 0) {
    const isAlone = contacts.length === 1 && bodies[0].reach === 0 && !world.scene.track
    return isAlone ? startGlide(world, contacts[0], slack) : undefined
  }
  if (
    !turning.every(isLevel) ||
    Math.abs(ax - pull * tx) + Math.abs(ay - pull * ty) > acceleration + slack / step
  )
    return undefined
  for (const body of bodies)
    setMotion(world, body, [along * tx, along * ty], [pull * tx, pull * ty], body.reach > 0 ? 0 : body.spin)
  return startSteady(world, bodies, duration, false)
}

/** One ball slips, rolls or stands on one rough surface. A slip up to `noise` counts as none. */
function startGlide(world: World, contact: Contact, noise: number): Island {
  const { gx, gy } = world.balls
  const { a: body, nx, ny, tx, ty, friction } = contact
  const { mass, inverseInertia, smallestRadius: radius } = body
  const [along, pull] = [tx * body.vx + ty * body.vy, tx * gx + ty * gy]
  const slip = Math.abs(along - radius * body.spin) > noise ? along - radius * body.spin : 0
  const hold = friction * Math.max(0, -(nx * gx + ny * gy))
  const { slips, drag, duration } = glide(slip, pull, hold, 1 + mass * radius * radius * inverseInertia)

  const speed = slip === 0 && inverseInertia === 0 ? 0 : along
  const spin = slip === 0 && inverseInertia > 0 ? along / radius : body.spin
  setMotion(world, body, [speed * tx, speed * ty], [(pull + drag) * tx, (pull + drag) * ty], spin)
  world.lasting.forget(contact.ball)
  world.lasting.add(contact.ball, contact.other, contact.force, mass * drag)
  body.spinRate = -radius * mass * drag * inverseInertia
  return startSteady(world, [body], Math.min(duration, timeAlongside(world, contact)), slips)
}

export function timeAlongside({ surfaces, balls, clock }: World, { ball, other }: Contact): number {
  return surfaces.timeAlongside(~other, balls.read(ball, clock.now, motion))
}

/** Books the little that this changes as the solver's error. */
function setMotion(world: World, body: Body, [vx, vy]: Vector, [ax, ay]: Vector, spin: number): void {
  const { kinetic, mass } = body
  const [x, y] = [mass * (vx - body.vx), mass * (vy - body.vy)]
  Object.assign(body, { vx, vy, ax, ay, spin, spinRate: 0 })
  world.ledger.addError(body.kinetic - kinetic, x, y)
}

/** The sum of the forces is exactly what gives the bodies their motion. They do no work, unless something `slips`. */
export function startSteady(world: World, bodies: Body[], duration: number, slips: boolean): Island {
  const { gx, gy } = world.balls
  let [fixedX, fixedY, power, powerRate] = [0, 0, 0, 0]
  for (const body of bodies) {
    fixedX += body.mass * (gx - body.ax)
    fixedY += body.mass * (gy - body.ay)
    if (slips) [power, powerRate] = body.contactPower(gx, gy).map((part, k) => part + [power, powerRate][k])
  }
  const forces = {
    ...NO_FORCES,
    fixedX,
    fixedY,
    power,
    powerRate,
    dragPower: -power,
    dragPowerRate: -powerRate
  }
  return world.startIsland('steady', ballsOf(bodies), bodies, duration, forces)
}
