import { glide } from '../laws/friction'
import { BallMotion } from '../state/ballMotion'
import { ballsOf, type Body } from '../state/body'
import { NO_FORCES, type Island } from '../state/island'
import { ShakingWall } from '../state/movingWall'
import { NOISE, STEADY } from '../tolerances'
import { add, dot, subtract, type Vector } from '../vector'
import type { World } from '../world'
import { pistonsOf } from './cluster'
import type { Contact } from './contact'

/** A glide shorter than this part of a step is not worth an event: the ball is at the wall's end. */
const LEAST_GLIDE = 1e-6

const motion = new BallMotion()
const wallMotion = new BallMotion()

const AT_REST: Vector = [0, 0]

/** The velocity of a support that is driven. */
const frameOf = ({ wall, piston, wallVx, wallVy }: Contact): Vector | undefined =>
  wall && !piston ? [wallVx, wallVy] : undefined

/**
 * Bodies that rest, or glide as one along something flat, need no steps: their forces stay the same
 * until they are hit or reach a wall's end. That holds too as seen from a wall that moves steadily. Starts such an island if these are, and returns it.
 */
export function startSteadyIsland(
  world: World,
  bodies: Body[],
  contacts: Contact[],
  step: number
): Island | undefined {
  const { gx, gy } = world.balls
  const g = world.scene.table ? 0 : world.push
  const supports = contacts.filter(({ b }) => !b)
  if (g === 0 || supports.length === 0) return undefined
  const size = bodies.reduce((least, body) => Math.min(least, body.smallestRadius), Infinity)
  const speed = STEADY * Math.sqrt(g * size)
  const acceleration = STEADY * g
  const frame = frameOf(supports[0])
  const holdsSteady = (support: Contact) => {
    const { wall, piston, isWarm } = support
    if (piston)
      return Math.abs(piston.speed) <= speed && Math.abs(piston.acceleration) <= acceleration && !frame
    const [own, common] = [frameOf(support) ?? AT_REST, frame ?? AT_REST]
    return !isWarm && !(wall instanceof ShakingWall) && own[0] === common[0] && own[1] === common[1]
  }
  if (!supports.every(holdsSteady)) return undefined
  const pistons = pistonsOf(supports)
  const rough = contacts.filter(({ friction, force }) => friction * force > 0)
  // A single ball's spin matters only where friction acts on it.
  const rubbed = new Set(rough.flatMap(({ a, b }) => [a, b]))
  const turning = bodies.filter((body) => body.reach > 0 || rubbed.has(body))

  const [first] = bodies
  const { ax, ay } = first
  const [vx, vy] = subtract([first.vx, first.vy], frame ?? AT_REST)
  const alike = (body: Body) =>
    Math.abs(body.vx - first.vx) + Math.abs(body.vy - first.vy) <= speed &&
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
    for (const body of bodies)
      setMotion(world, body, frame, [0, 0], [0, 0], turning.includes(body) ? 0 : body.spin)
    for (const piston of pistons) piston.speed = piston.acceleration = 0
    return startSteady(world, bodies, Infinity, false, frame)
  }
  if (pistons.length > 0) return undefined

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
    setMotion(
      world,
      body,
      frame,
      [along * tx, along * ty],
      [pull * tx, pull * ty],
      body.reach > 0 ? 0 : body.spin
    )
  return startSteady(world, bodies, duration, false, frame)
}

/** One ball slips, rolls or stands on one rough surface. A slip up to `noise` counts as none. */
function startGlide(world: World, contact: Contact, noise: number): Island {
  const { gx, gy } = world.balls
  const { a: body, nx, ny, tx, ty, friction } = contact
  const { mass, inverseInertia, smallestRadius: radius } = body
  const frame = frameOf(contact)
  const [vx, vy] = subtract([body.vx, body.vy], frame ?? AT_REST)
  const [along, pull] = [tx * vx + ty * vy, tx * gx + ty * gy]
  const slip = Math.abs(along - radius * body.spin) > noise ? along - radius * body.spin : 0
  const hold = friction * Math.max(0, -(nx * gx + ny * gy))
  const { slips, drag, duration } = glide(slip, pull, hold, 1 + mass * radius * radius * inverseInertia)

  const speed = slip === 0 && inverseInertia === 0 ? 0 : along
  const spin = slip === 0 && inverseInertia > 0 ? along / radius : body.spin
  setMotion(world, body, frame, [speed * tx, speed * ty], [(pull + drag) * tx, (pull + drag) * ty], spin)
  world.lasting.forget(contact.ball)
  world.lasting.add(contact.ball, contact.other, contact.force, mass * drag)
  body.spinRate = -radius * mass * drag * inverseInertia
  return startSteady(world, [body], Math.min(duration, timeAlongside(world, contact)), slips, frame)
}

export function timeAlongside({ surfaces, balls, clock }: World, { ball, other, wall }: Contact): number {
  balls.read(ball, clock.now, motion)
  if (wall) {
    wall.read(clock.now, wallMotion)
    for (const key of ['x', 'y', 'vx', 'vy', 'ax', 'ay'] as const) motion[key] -= wallMotion[key]
  }
  return surfaces.timeAlongside(~other, motion)
}

/** The velocity is as seen from the frame. Books the little that this changes as the solver's error. */
function setMotion(
  world: World,
  body: Body,
  frame: Vector | undefined,
  velocity: Vector,
  [ax, ay]: Vector,
  spin: number
): void {
  const [vx, vy] = frame ? add(velocity, frame) : velocity
  const { kinetic, mass } = body
  const [x, y] = [mass * (vx - body.vx), mass * (vy - body.vy)]
  Object.assign(body, { vx, vy, ax, ay, spin, spinRate: 0 })
  world.ledger.addError(body.kinetic - kinetic, x, y)
}

/** The sum of the forces is exactly what gives the bodies their motion. They do no work in their supports' frame, unless something `slips`. */
export function startSteady(
  world: World,
  bodies: Body[],
  duration: number,
  slips: boolean,
  frame = AT_REST
): Island {
  const { gx, gy } = world.balls
  let [fixedX, fixedY, power, powerRate] = [0, 0, 0, 0]
  for (const body of bodies) {
    fixedX += body.mass * (gx - body.ax)
    fixedY += body.mass * (gy - body.ay)
    if (slips) [power, powerRate] = body.contactPower(gx, gy).map((part, k) => part + [power, powerRate][k])
  }
  const wallPower = 0 - dot([fixedX, fixedY], frame)
  if (!slips) power = wallPower
  const forces = {
    ...NO_FORCES,
    fixedX,
    fixedY,
    power,
    powerRate,
    wallPower,
    dragPower: wallPower - power,
    dragPowerRate: -powerRate
  }
  return world.startIsland('steady', ballsOf(bodies), bodies, duration, forces)
}
