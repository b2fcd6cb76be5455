import { square } from '../elementary'
import { sideBySide } from '../periodic'
import { JOINT } from '../tolerances'
import { magnitude, subtract, type Vector } from '../vector'
import { ballsOf, Body } from '../state/body'
import type { Contact } from './contact'
import { BallMotion } from '../state/ballMotion'
import type { World } from '../world'
import { bodiesOf } from './cluster'

const motion = new BallMotion()

/**
 * Makes one rigid body of up-to-date balls, at `places` from any common point. It keeps their momentum
 * and angular momentum, and returns the kinetic energy that their motion relative to it had.
 */
function join(
  world: World,
  members: readonly number[],
  places: readonly Vector[]
): { body: Body; loss: number } {
  const { balls, clock, spins } = world
  const own = members.map((ball) => spins.inertia(ball))
  const turning = members.map((ball) => (spins.isOn ? spins.read(ball, clock.now)[2] : 0))
  const sum = (value: (k: number) => number) =>
    own.reduce((total, inertia, k) => total + inertia * value(k), 0)
  const masses = members.map((ball) => world.scene.balls.mass[ball])
  const velocities = members.map((ball): Vector => [balls.read(ball, clock.now, motion).vx, motion.vy])
  const weigh = (value: (k: number) => number) => masses.reduce((sum, mass, k) => sum + mass * value(k), 0)
  const smallest = members.reduce((least, ball) => Math.min(least, balls.radius(ball)), Infinity)
  const body = new Body(
    members,
    weigh(() => 1),
    smallest
  )

  // Means are taken from the first ball's value, so that equal values give exactly that value.
  const mean = (values: readonly Vector[], axis: number) =>
    values[0][axis] + weigh((k) => values[k][axis] - values[0][axis]) / body.mass
  const [centreX, centreY] = [mean(places, 0), mean(places, 1)]
  const arms = places.map(([x, y]): Vector => [x - centreX, y - centreY])
  body.vx = mean(velocities, 0)
  body.vy = mean(velocities, 1)
  const relative = velocities.map(([vx, vy]): Vector => [vx - body.vx, vy - body.vy])
  body.inertia = weigh((k) => arms[k][0] * arms[k][0] + arms[k][1] * arms[k][1]) + sum(() => 1)
  // A track keeps a group from turning, and takes what angular momentum it had.
  body.inverseInertia = world.scene.track ? 0 : 1 / body.inertia
  body.spin =
    (weigh((k) => arms[k][0] * relative[k][1] - arms[k][1] * relative[k][0]) + sum((k) => turning[k])) /
    (world.scene.track ? Infinity : body.inertia)
  arms.forEach(([x, y], k) => {
    balls.arms[2 * members[k]] = x
    balls.arms[2 * members[k] + 1] = y
    body.reach = Math.max(body.reach, Math.sqrt(x * x + y * y))
  })
  balls.hold(body)

  const loss = weigh((k) => {
    const x = relative[k][0] + body.spin * arms[k][1]
    const y = relative[k][1] - body.spin * arms[k][0]
    return 0.5 * (x * x + y * y)
  })
  return { body, loss: loss + sum((k) => 0.5 * square(turning[k] - body.spin)) }
}

function armOf({ balls }: World, ball: number): Vector {
  return balls.bodies[ball]!.reach > 0 ? [balls.arms[2 * ball], balls.arms[2 * ball + 1]] : [0, 0]
}

/** Joins the bodies that these connected contacts link, and returns the energy lost. */
export function stick(world: World, contacts: readonly Contact[]): number {
  // Placing each body by way of a contact keeps a group whole across the edge of a periodic arena.
  const linking = new Set(contacts)
  const centres = new Map<Body, Vector>([[contacts[0].a, [0, 0]]])
  for (const [body, [x, y]] of centres) {
    for (const contact of body.contacts) {
      const next = contact.a === body ? contact.b : contact.a
      if (!next || !linking.has(contact) || centres.has(next)) continue
      const { nx, ny, curvature, armAX, armAY, armBX, armBY } = contact
      const sign = contact.a === body ? 1 : -1
      centres.set(next, [
        x + sign * (armAX - nx / curvature - armBX),
        y + sign * (armAY - ny / curvature - armBY)
      ])
    }
  }
  const members = ballsOf(bodiesOf(contacts))
  const places = members.map((ball): Vector => {
    const [x, y] = centres.get(world.balls.bodies[ball]!)!
    const [armX, armY] = armOf(world, ball)
    return [x + armX, y + armY]
  })
  return join(world, members, places).loss
}

/**
 * Takes balls out of their up-to-date groups. Every ball keeps its velocity. What is left of a group
 * stays joined, in several pieces if the balls taken out were the only links between them.
 */
export function detach(world: World, leaving: ReadonlySet<number>): void {
  const { balls } = world
  for (const body of new Set([...leaving].map((ball) => balls.bodies[ball]))) {
    if (!body || body.reach === 0) continue
    const rest = body.balls.filter((ball) => !leaving.has(ball))
    // A file may join balls that do not touch, and then nothing says where the group would come apart.
    const pieces = touchingPieces(world, body.balls).length === 1 ? touchingPieces(world, rest) : [rest]
    const places = pieces.map((piece) => piece.map((ball) => armOf(world, ball)))
    world.release(body)
    pieces.forEach((piece, k) => piece.length > 1 && join(world, piece, places[k]))
  }
}

/** Splits balls of one group into the sets that hang together by touch. */
function touchingPieces(world: World, members: readonly number[]): number[][] {
  const { balls, grid, neighbours } = world
  const unplaced = new Set(members)
  const pieces: number[][] = []
  for (const first of unplaced) {
    const piece = [first]
    unplaced.delete(first)
    for (const ball of piece) {
      neighbours.startSearch()
      for (const level of grid.levels) neighbours.searchBox(level, grid.reachOf(ball))
      for (let k = 0, { count } = neighbours; k < count; k++) {
        count = neighbours.follow(k, count)
        const other = neighbours.found[k]
        if (!unplaced.has(other)) continue
        const [r1, r2] = [balls.radius(ball), balls.radius(other)]
        const gap = magnitude(subtract(armOf(world, ball), armOf(world, other))) - r1 - r2
        if (gap <= JOINT * Math.min(r1, r2) && unplaced.delete(other)) piece.push(other)
      }
    }
    pieces.push(piece)
  }
  return pieces
}

/** Forms the scene's `joined` groups. Motion that a rigid group cannot have is lost, as in sticking. */
export function joinAtStart(world: World): void {
  const { arena, joined } = world.scene
  for (const members of joined) {
    if (members.length < 2) continue
    const places = members.map((ball) => world.balls.recordedPlace(ball))
    const { body, loss } = join(world, members, sideBySide(arena, places))
    world.ledger.dissipate(loss)
    world.letGo(body)
  }
}
