import { PLACES } from '../rows/rows'
import { RowSolver } from '../rows/rowSolver'
import { AX, AY, CALM, HELD, IN_HEAP, LOAD, PRESSED, SUBSTEP, UNLOADED } from '../state/balls'
import type { Forces } from '../state/island'
import {
  BUSY_BOUNCES,
  CHATTER_BODIES,
  CLUSTER_BODIES,
  CRUSH_OVERLAP,
  SOFT,
  SOLVED,
  SOLVED_BALLS
} from '../tolerances'
import type { World } from '../world'
import { bounceWithinStep } from './bounces'
import { CONTACT, DRAG, FORCE, type Heap } from './heap'
import { HeapFinder } from './heapFinder'
import { HeapRows } from './heapRows'
import { putToSleep } from './sleep'
import { softStep } from './softStep'
import { SolvedStep } from './solvedStep'
import type { Step } from './step'

/** What a call leaves for the event loop. */
export interface Changes {
  /** The balls that have new paths. */
  readonly changed: readonly number[]
  /** Others, which must look at those. */
  readonly bystanders: readonly number[]
}

/** Carries heaps on: many balls that press on one another, whose impacts are too many to take one by one. */
export class Bulk {
  readonly rules: typeof SOLVED | typeof SOFT
  /** For each ball, what the ledger has as held in its springs. It is given back in the ball's next soft step. */
  private springEnergy = new Float64Array(0)
  /** Truly private, so that checkpoints leave them out. They hold nothing from one call to the next. */
  readonly #finder: HeapFinder
  readonly #heapRows: HeapRows
  readonly #solvedStep: SolvedStep

  constructor(private readonly world: World) {
    this.rules = world.balls.count <= SOLVED_BALLS ? SOLVED : SOFT
    this.#finder = new HeapFinder(world)
    const solver = new RowSolver(world.clock)
    this.#heapRows = new HeapRows(world, this.#finder.heap, solver.rows)
    this.#solvedStep = new SolvedStep(world, this.#heapRows, solver)
  }

  /** Starts a step for the heap that these balls are in, at once, since something has happened to them. */
  disturb(seeds: readonly number[]): Changes {
    const { balls } = this.world
    balls.prepareForHeaps()
    if (this.springEnergy.length === 0) this.springEnergy = new Float64Array(balls.count)
    for (const ball of seeds) {
      this.#finder.take(ball)
      balls.inHeaps[ball * IN_HEAP + LOAD] ||= HELD
    }
    return this.stepTaken(false)
  }

  /** Carries on the heap that this ball is in, whose step has ended. It may fall apart, or asleep. */
  carryOn(ball: number): Changes {
    this.#finder.take(ball)
    return this.stepTaken(true)
  }

  private stepTaken(maySleep: boolean): Changes {
    const finder = this.#finder
    const { world } = this
    const { inHeaps, bodies } = world.balls
    const changed = finder.taken
    for (const ball of changed) {
      if (inHeaps[ball * IN_HEAP + LOAD] === UNLOADED || !finder.isWaiting(ball)) continue
      const heap = finder.gather(ball)
      // The engine breaks up a heap that has taken in a linked ball, so it must be left as it is.
      if (!world.links.anyAmong(heap.balls)) {
        this.#heapRows.load()
        if (!(maySleep && putToSleep(world, this.#heapRows))) this.step(heap)
      }
      finder.leaveHeap()
    }
    for (const ball of changed) {
      if (!finder.isWaiting(ball)) continue
      world.lasting.forget(ball)
      if (bodies[ball] && !bodies[ball].island) world.letGo(bodies[ball])
    }
    return { changed, bystanders: finder.finish() }
  }

  private step(heap: Heap): void {
    const { world } = this
    const { inHeaps } = world.balls
    const heapRows = this.#heapRows
    for (const ball of heap.balls) {
      world.lasting.forget(ball)
      inHeaps[ball * IN_HEAP + LOAD] = UNLOADED
    }
    const planned = this.plan()
    // With no gravity and no motion, nothing will happen.
    if (planned === Infinity) return
    const bounces = bounceWithinStep(world, heapRows, planned)
    const length = Math.min(planned, this.plan())
    heapRows.walls.drive(length)
    const step =
      this.rules === SOLVED
        ? this.#solvedStep.take(length)
        : softStep(world, heapRows, this.springEnergy, length)
    if (!step) return world.end('crushed')

    for (let row = 0; row < heap.count; row++) {
      const force = heap.contacts[CONTACT * row + FORCE]
      const ball = heap.pairs[2 * row]
      const other = heap.pairs[2 * row + 1]
      // The step answers for a moving wall that is near, so that must make no event.
      if (force === 0 && other < 0 && world.surfaces.movingWall(~other)) world.lasting.add(ball, other, 0, 0)
      if (force === 0) continue
      world.lasting.add(ball, other, force, heap.contacts[CONTACT * row + DRAG])
      if (other < 0) inHeaps[ball * IN_HEAP + LOAD] ||= HELD
      else inHeaps[ball * IN_HEAP + LOAD] = inHeaps[other * IN_HEAP + LOAD] = PRESSED
    }
    let pressed = 0
    for (const ball of heap.balls) if (inHeaps[ball * IN_HEAP + LOAD] === PRESSED) pressed++
    const island = world.startIsland('heap', heap.balls, heap.groups, step.length, this.setPaths(step))
    world.lendPistons(island, heap.pistons)
    const { walls } = heapRows
    if (walls.anyDriven && (walls.areNipping(this.rules.nip) || heap.deepest > CRUSH_OVERLAP))
      world.end('crushed')
    island.busy = pressed > CLUSTER_BODIES / 2 || (pressed > CHATTER_BODIES && bounces > BUSY_BOUNCES)
  }

  /** A step is planned to use only part of a stride, so that one which speeds a ball up is seldom cut. */
  private plan(): number {
    const heapRows = this.#heapRows
    const { stride, planned, longestStep } = this.rules
    const longest = longestStep * Math.sqrt(heapRows.smallest / this.world.push)
    const length = Math.min(
      longest,
      heapRows.walls.longestStep,
      (planned * stride) / heapRows.greatestPace(0)
    )
    return heapRows.heap.groups.reduce((least, group) => Math.min(least, group.turningTime), length)
  }

  /** Gives the balls their velocities and accelerations for a step, and sums what its contacts do. */
  private setPaths({ length, substep, ...losses }: Step): Forces {
    const heapRows = this.#heapRows
    const { leads, velocities, fall, pushes, rows } = heapRows
    const { inHeaps, bodies, gx, gy } = this.world.balls
    const g = this.world.push
    const { calm } = this.rules
    let fixedX = 0
    let fixedY = 0
    let power = 0
    let powerRate = 0
    for (let k = 0; k < leads.length; k++) {
      const at = PLACES * k
      const own = leads[k] * IN_HEAP
      const scale = rows.scales[at]
      heapRows.store(at)
      inHeaps[own + AX] = gx + pushes[at] * scale
      inHeaps[own + AY] = gy + pushes[at + 1] * scale
      const spinRate = pushes[at + 2] * rows.scales[at + 2]
      const spin = velocities[at + 2] * rows.scales[at + 2]
      const speed =
        heapRows.speedOf(k, length / 2) + Math.abs(spin + (spinRate * length) / 2) * heapRows.sizes[k]
      inHeaps[own + CALM] =
        speed * speed < calm * calm * g * heapRows.sizes[k] ? inHeaps[own + CALM] + length : 0
      inHeaps[own + SUBSTEP] = substep
      const group = heapRows.heap.groups.length > 0 ? bodies[leads[k]] : undefined
      if (group) Object.assign(group, { ax: inHeaps[own + AX], ay: inHeaps[own + AY], spinRate })
      else if (rows.scales[at + 2] > 0) this.world.spins.setSpin(leads[k], spin, spinRate)
      // The forces between balls cancel, so what is left of their sum is from surfaces.
      fixedX -= pushes[at] / scale
      fixedY -= pushes[at + 1] / scale
      for (let place = at; place < at + 3; place++) {
        power += pushes[place] * velocities[place]
        powerRate += pushes[place] * (pushes[place] + fall[place])
      }
    }
    return { fixedX, fixedY, power, powerRate, ...losses, ...heapRows.walls.setPaths() }
  }
}
