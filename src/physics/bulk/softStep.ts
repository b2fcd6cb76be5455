import { PLACES } from '../rows/rows'
import { IN_HEAP, RECORD, SUBSTEP, X, Y } from '../state/balls'
import { SOFT } from '../tolerances'
import type { World } from '../world'
import { CONTACT, DRAG, FORCE, RESTITUTION } from './heap'
import type { HeapRows } from './heapRows'
import type { Step } from './step'
import { takeSubsteps, type Substeps } from './substeps'

const MOST_TRIES = 8
/** An overlap that stays after the substep has been halved this often is not for want of stiffness, but of room. */
const MOST_STIFFENINGS = 4
/** The factor by which a substep may differ from the last step's, unless a shock calls for more. */
const GRADUAL = 1.05
const FEWEST_SUBSTEPS = 3

/** A step sweeps no more rows than this, some 30 ms of work, unless the fewest substeps need more. */
const MOST_SWEPT = 4e6

/**
 * A step of a large heap, in many substeps of one sweep each. No sweep could carry a load to the floor, so
 * each contact is let give, as a stiff and heavily damped spring, and loads travel as waves do. There is
 * no step if a driven wall leaves no room for one.
 */
export function softStep(
  world: World,
  heapRows: HeapRows,
  springEnergy: Float64Array,
  longest: number
): Step | undefined {
  const { heap } = heapRows
  const { deepest } = heap
  const limit = Math.max(SOFT.overlap, 1.05 * deepest)
  let substep = chooseSubstep(world, heapRows, deepest)
  for (let tries = 0, stiffenings = 0, planned = longest; ; tries++) {
    const shortest = Math.min(substep, planned / FEWEST_SUBSTEPS)
    const most = Math.max(FEWEST_SUBSTEPS, Math.floor(Math.min(planned / shortest, MOST_SWEPT / heap.count)))
    const substeps = takeSubsteps(world, heapRows, substep, shortest, most)
    if (substeps.overlap > limit && heapRows.walls.anyDriven && ++stiffenings > MOST_STIFFENINGS)
      return undefined
    if (tries < MOST_TRIES && substeps.overlap > limit) substep /= 2
    else if (tries < MOST_TRIES && substeps.dip > limit) planned = substeps.length / 2
    else
      return {
        ...followParabolas(world, heapRows, substeps, storeEnergy(springEnergy, heapRows, substeps)),
        substep
      }
  }
}

/** The springs hold ½ × force × overlap, which true contacts would not. Notes that, and returns how much it has grown. */
function storeEnergy(springEnergy: Float64Array, { heap }: HeapRows, { forces, gaps }: Substeps): number {
  let growth = 0
  for (const ball of heap.balls) {
    growth -= springEnergy[ball]
    springEnergy[ball] = 0
  }
  for (let row = 0; row < heap.count; row++) {
    const energy = 0.25 * forces[row] * (Math.abs(gaps[row]) - gaps[row])
    springEnergy[heap.pairs[2 * row]] += energy
    growth += energy
  }
  return growth
}

/**
 * The substep sets the stiffness. It begins as the heap's depth suggests, and then changes slowly and only
 * if it must, since stiffening a loaded spring gives it energy.
 */
function chooseSubstep({ balls, push: g }: World, heapRows: HeapRows, deepest: number): number {
  const { leads, velocities, rows, smallest } = heapRows
  const { records, inHeaps, gx, gy } = balls
  let [last, low, high, mass, lightest, twiceKinetic] = [Infinity, Infinity, -Infinity, 0, Infinity, 0]
  for (let k = 0; k < leads.length; k++) {
    const ball = leads[k]
    const at = PLACES * k
    const potential = -(gx * records[ball * RECORD + X] + gy * records[ball * RECORD + Y])
    const own = 1 / (rows.scales[at] * rows.scales[at])
    last = Math.min(last, inHeaps[ball * IN_HEAP + SUBSTEP] || Infinity)
    low = Math.min(low, potential)
    high = Math.max(high, potential)
    lightest = Math.min(lightest, own)
    mass += own
    twiceKinetic += velocities[at] * velocities[at] + velocities[at + 1] * velocities[at + 1]
  }
  // The acceleration that the weight of a column would give the lightest ball, with room for chains of force.
  const weight = ((SOFT.chains * mass) / leads.length / lightest) * ((high - low) / smallest + 2 * g)
  // A piston's load is shared among about as many columns as a square heap has.
  const pressing = heapRows.heap.pistons.reduce((sum, piston) => sum + Math.abs(piston.load) * piston.mass, 0)
  const load = weight + (SOFT.chains * pressing) / Math.sqrt(leads.length) / lightest
  const suited = Math.sqrt((SOFT.stiffness * SOFT.restingOverlap * smallest) / load)
  const unrest = g > 0 ? Math.min(1, Math.sqrt(twiceKinetic / (mass * g * smallest))) : 1
  const allowed = SOFT.restingOverlap + unrest * (SOFT.overlap - SOFT.restingOverlap)
  const change = deepest > allowed ? 1 / GRADUAL : deepest < SOFT.restingOverlap / 3 ? GRADUAL : 1
  const gradual = last === Infinity ? suited : Math.min(change * last, Math.max(suited, last / GRADUAL))
  return Math.min(gradual, SOFT.shock / heapRows.greatestPace(0))
}

/**
 * Gives each member the parabola that ends where the substeps did, and at their velocity, and books what that
 * does. The dampers stand in for inelastic impacts. What the springs took up is an error, and so is any gain.
 */
function followParabolas(
  { ledger }: World,
  heapRows: HeapRows,
  substeps: Substeps,
  stored: number
): Omit<Step, 'substep'> {
  const { heap, rows, velocities, fall, pushes } = heapRows
  const { length, moved, forces, rubbed } = substeps
  let [jump, jumpX, jumpY, work] = [0, 0, 0, 0]
  for (let at = 0; at < rows.size; at += PLACES) {
    const x = velocities[at]
    const y = velocities[at + 1]
    for (let place = at; place < at + 3; place++) {
      const mean = moved[place] / length
      const end = substeps.velocities[place]
      const start = 2 * mean - end
      jump += (start * start - velocities[place] * velocities[place]) / 2
      velocities[place] = start
      pushes[place] = (end - start) / length - fall[place]
      work += pushes[place] * moved[place]
    }
    // What a wall loses by its jump, it has done on the balls.
    if (at >= PLACES * heapRows.leads.length) {
      ledger.addWork((x * x - velocities[at] * velocities[at]) / 2)
      continue
    }
    jumpX += (velocities[at] - x) / rows.scales[at]
    jumpY += (velocities[at + 1] - y) / rows.scales[at]
  }

  const { contacts, count, isRough } = heap
  let inelastic = 0
  for (let row = 0, at = 0; row < count; row++, at += CONTACT) {
    contacts[at + FORCE] = forces[row]
    if (isRough) contacts[at + DRAG] = forces[count + row]
    inelastic += forces[row] * (1 - contacts[at + RESTITUTION])
  }
  const taken = Math.max(0, -(jump + work + stored))
  const friction = Math.min(Math.max(rubbed, 0), taken)
  const loss = inelastic > 0 ? taken - friction : 0
  const atStart = Math.min(loss, Math.max(0, -jump))
  ledger.giveToFixed(-jumpX, -jumpY)
  ledger.dissipate(atStart)
  ledger.addError(jump + atStart, 0, 0)
  return {
    length,
    lossPower: (loss - atStart) / length,
    lossPowerRate: 0,
    dragPower: friction / length,
    dragPowerRate: 0
  }
}
