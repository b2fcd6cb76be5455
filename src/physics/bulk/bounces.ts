import { frictionImpulse } from '../laws/friction'
import { leaveThermalWall, THERMAL } from '../laws/thermalWall'
import { TERMS } from '../rows/rows'
import { HEAP_BOUNCES, HEAP_DAMPING, HEAP_REST_SPEED, REST_SPEED } from '../tolerances'
import type { World } from '../world'
import { CONTACT, FORCE, FRICTION, GAP, RESTITUTION, SIZE } from './heap'
import type { HeapRows } from './heapRows'

/**
 * Bounces, pair by pair, the contacts that would close at speed within the step. They bounce at its start,
 * and so up to a stride early. What still closes afterwards is left to be stopped. Returns how many there were.
 */
export function bounceWithinStep(world: World, heapRows: HeapRows, step: number): number {
  const { heap, rows, velocities } = heapRows
  const { contacts, count } = heap
  const g = world.push
  const slowest = REST_SPEED * heapRows.greatestPace(0) * heapRows.smallest
  // For each member, one more than the last pass in which it bounced.
  const moved = heapRows.takeWhole(rows.size)
  const { ends } = rows
  let bounces = throwOffLying(world, heapRows)
  for (let pass = 0, before = -1; pass < HEAP_BOUNCES && bounces > before; pass++) {
    before = bounces
    world.clock.work += count
    for (let k = 0; k < count; k++) {
      // To and fro, so that a pulse can travel either way.
      const row = pass % 2 === 0 ? k : count - 1 - k
      if (+(moved[ends[2 * row]] < pass) & +(moved[ends[2 * row + 1]] < pass)) continue
      const closing = -rows.speed(row, velocities)
      const gap = contacts[CONTACT * row + GAP]
      const restitution = contacts[CONTACT * row + RESTITUTION]
      // The livelier a contact, the slower it must close before stopping it dead does no harm.
      const dead = Math.max(HEAP_REST_SPEED * Math.min(1, 4 * (1 - restitution)), REST_SPEED)
      const isBrisk =
        +(closing > slowest) & +(closing * closing > dead * dead * g * contacts[CONTACT * row + SIZE])
      // One branch for all, since each alone is a coin toss.
      if (!(isBrisk & +(closing * step > gap) & +(pass * (1 - restitution) < HEAP_DAMPING))) continue
      if (closing * step <= gap + 0.5 * heapRows.geometry.curvingAt(row, velocities) * step * step) continue
      if (temperatureOf(world, heapRows, row) > 0) throwOff(world, heapRows, row)
      else bounce(world, heapRows, row, closing, restitution)
      moved[ends[2 * row]] = moved[ends[2 * row + 1]] = pass + 1
      bounces++
    }
  }
  return bounces
}

function temperatureOf({ surfaces }: World, { heap }: HeapRows, row: number): number {
  const other = heap.pairs[2 * row + 1]
  return other < 0 ? surfaces.objects[~other].temperature : 0
}

/** A thermal wall throws off each ball that lay on it in the last step, unless too gently to lift it. */
function throwOffLying(world: World, heapRows: HeapRows): number {
  const { pairs, contacts, count } = heapRows.heap
  let thrown = 0
  for (let row = 0; row < count; row++) {
    const temperature = temperatureOf(world, heapRows, row)
    if (temperature === 0 || contacts[CONTACT * row + FORCE] === 0) continue
    const weight = world.scene.balls.mass[pairs[2 * row]] * world.push
    if (temperature <= HEAP_REST_SPEED * HEAP_REST_SPEED * weight * contacts[CONTACT * row + SIZE]) continue
    throwOff(world, heapRows, row)
    thrown++
  }
  return thrown
}

function throwOff(world: World, heapRows: HeapRows, row: number): void {
  const { heap, rows, velocities } = heapRows
  const { normals } = heapRows.geometry
  const [ball, other] = heap.pairs.subarray(2 * row)
  const at = heapRows.placeOf(ball)
  const scale = rows.scales[at]
  const opening = world.events.listener && world.events.open([ball])
  const contact = { ball, other, nx: normals[2 * row], ny: normals[2 * row + 1] }
  const { velocity, push } = leaveThermalWall(world, contact, [
    velocities[at] * scale,
    velocities[at + 1] * scale
  ])
  velocities.set([velocity[0] / scale, velocity[1] / scale], at)
  heapRows.store(at)
  world.clock.work += 20
  world.events.close(opening, [push], { ...THERMAL, exact: false })
}

function bounce(world: World, heapRows: HeapRows, row: number, closing: number, restitution: number): void {
  const { events, ledger, balls, clock } = world
  const { heap, rows } = heapRows
  const { normals } = heapRows.geometry
  const ball = heap.pairs[2 * row]
  const other = heap.pairs[2 * row + 1]
  const nx = normals[2 * row]
  const ny = normals[2 * row + 1]
  const wall = heapRows.walls.of(other)
  const before = wall?.velocityAt(clock.now)
  const single = heap.groups.length === 0 && world.isSmooth && !wall
  const opening =
    events.listener && (single ? events.openBounce(ball, other) : events.open(balls.movedWith(ball, other)))
  const stop = closing * rows.mass[row]
  const impulse = (1 + restitution) * stop
  const dissipated = 0.5 * (1 - restitution * restitution) * stop * closing
  heapRows.push(row, impulse)
  ledger.dissipate(dissipated)

  const friction = heap.contacts[CONTACT * row + FRICTION]
  let [rub, rubbed, tx] = [0, 0, 0]
  if (friction > 0) {
    const along = heap.count + row
    const slip = rows.speed(along, heapRows.velocities)
    rub = frictionImpulse(slip, rows.mass[along], world.scene.grip ?? 0, friction * impulse)
    tx = rows.terms[TERMS * along] / rows.scales[rows.ends[2 * row]]
    rubbed = -rub * (slip + 0.5 * rub * rows.softness[along])
    heapRows.push(along, rub)
    ledger.rub(rubbed)
  }
  heapRows.store(rows.ends[2 * row])
  heapRows.store(rows.ends[2 * row + 1])
  clock.work += 5
  if (single) {
    opening?.addPush(ball, other, nx, ny, impulse)
    opening?.setOutcome(restitution, dissipated, 0)
    return events.closeBounce(opening, other, false)
  }
  const wallVelocity = before && { before, after: wall!.velocityAt(clock.now) }
  const push = { ball, other, nx, ny, impulse, friction, rub, lift: 0, tx, wallVelocity }
  events.close(opening, [push], {
    kind: 'bounce',
    exact: false,
    restitution,
    dissipated: dissipated + rubbed,
    friction: rubbed,
    released: 0
  })
}
