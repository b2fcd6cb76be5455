import { frictionImpulse } from '../laws/friction'
import { TERMS } from '../rows/rows'
import { HEAP_BOUNCES, HEAP_DAMPING, HEAP_REST_SPEED, REST_SPEED } from '../tolerances'
import type { World } from '../world'
import { CONTACT, FRICTION, GAP, RESTITUTION, SIZE } from './heap'
import type { HeapRows } from './heapRows'

/**
 * Bounces, pair by pair, the contacts that would close at speed within the step. They bounce at its start,
 * and so up to a stride early. What still closes afterwards is left to be stopped. Returns how many there were.
 */
export function bounceWithinStep(world: World, heapRows: HeapRows, step: number): number {
  const { heap, rows, velocities } = heapRows
  const { contacts, count } = heap
  const { g } = world.balls
  const slowest = REST_SPEED * heapRows.greatestPace(0) * heapRows.smallest
  // For each member, one more than the last pass in which it bounced.
  const moved = heapRows.takeWhole(rows.size)
  const { ends } = rows
  let bounces = 0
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
      if (closing * step <= gap + 0.5 * heapRows.curvingAt(row, velocities) * step * step) continue
      bounce(world, heapRows, row, closing, restitution)
      moved[ends[2 * row]] = moved[ends[2 * row + 1]] = pass + 1
      bounces++
    }
  }
  return bounces
}

function bounce(world: World, heapRows: HeapRows, row: number, closing: number, restitution: number): void {
  const { events, ledger, balls, clock } = world
  const { heap, rows, normals } = heapRows
  const ball = heap.pairs[2 * row]
  const other = heap.pairs[2 * row + 1]
  const nx = normals[2 * row]
  const ny = normals[2 * row + 1]
  const single = heap.groups.length === 0 && world.isSmooth
  const opening =
    events.listener && (single ? events.openBounce(ball, other) : events.open(balls.movedWith(ball, other)))
  const stop = closing * rows.mass[row]
  const impulse = (1 + restitution) * stop
  const dissipated = 0.5 * (1 - restitution * restitution) * stop * closing
  rows.push(row, impulse, heapRows.velocities)
  heapRows.giveToFixed(row, impulse)
  ledger.dissipate(dissipated)

  const friction = heap.contacts[CONTACT * row + FRICTION]
  let [rub, rubbed, tx] = [0, 0, 0]
  if (friction > 0) {
    const along = heap.count + row
    const slip = rows.speed(along, heapRows.velocities)
    rub = frictionImpulse(slip, rows.mass[along], world.scene.grip ?? 0, friction * impulse)
    tx = rows.terms[TERMS * along] / rows.scales[rows.ends[2 * row]]
    rubbed = -rub * (slip + 0.5 * rub * rows.softness[along])
    rows.push(along, rub, heapRows.velocities)
    heapRows.giveToFixed(along, rub)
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
  const push = { ball, other, nx, ny, impulse, friction, rub, lift: 0, tx }
  events.close(opening, [push], {
    kind: 'bounce',
    exact: false,
    restitution,
    dissipated: dissipated + rubbed,
    friction: rubbed,
    released: 0
  })
}
