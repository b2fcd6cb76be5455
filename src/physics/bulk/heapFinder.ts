import type { Box } from '../boxTree'
import { ballsNear } from '../space/nearWall'
import { Separation } from '../space/separation'
import { BallMotion } from '../state/ballMotion'
import { BULK, IN_HEAP, RADIUS, RECORD, X, Y } from '../state/balls'
import { Piston } from '../state/piston'
import { NOISE, SINK } from '../tolerances'
import type { World } from '../world'
import { CURVATURE, DRAG, FORCE, FRICTION, GAP, Heap, NX, NY, RESTITUTION, SIZE } from './heap'

/** How far a ball has got in one search. From `TAKEN` on, its record is up to date and it is in its cell. */
const [UNSEEN, BYSTANDER, STEPPED, TAKEN, MEMBER, SEARCHED] = [0, 1, 2, 3, 4, 5]

/**
 * Finds heaps. A heap is all the balls that are linked by gaps which two strides could close, so that no
 * two heaps can meet within a step. Taking a ball ends its island, and takes the rest of that island too.
 */
export class HeapFinder {
  readonly heap = new Heap()
  /** The balls whose paths have been ended. Those that come to be in no heap are left to fly. */
  taken: number[] = []
  private bystanders: number[] = []
  private stages = new Uint8Array(0)
  private readonly motion = new BallMotion()
  private readonly probe = new Separation()
  private readonly box: Box = { left: 0, bottom: 0, right: 0, top: 0 }

  constructor(private readonly world: World) {}

  take(ball: number): void {
    const { world } = this
    const { balls, grid, quickHits } = world
    if (this.stages.length === 0) this.stages = new Uint8Array(balls.count)
    const { stages } = this
    if (stages[ball] >= TAKEN) return
    const island = balls.islandOf(ball)
    if (island) world.endIsland(island)
    else if (balls.isFree(ball)) {
      world.spins.catchUp(ball)
      balls.catchUp(ball)
    }
    for (const each of island?.balls ?? balls.bodies[ball]?.balls ?? [ball]) {
      if (stages[each] !== STEPPED) this.taken.push(each)
      stages[each] = TAKEN
      if (island?.kind === 'heap') continue
      if (balls.bodies[each]?.balls.length === 1) world.release(balls.bodies[each])
      balls.inHeaps.fill(0, each * IN_HEAP, (each + 1) * IN_HEAP)
      quickHits.mend(each)
      grid.place(each)
    }
  }

  /** Whether it has been taken, and has no new path yet. */
  isWaiting(ball: number): boolean {
    return this.stages[ball] === TAKEN
  }

  /** Fills `heap` with the one that a taken ball is in. */
  gather(seed: number): Heap {
    const { heap } = this
    heap.clear()
    this.enlist(seed)
    for (const ball of heap.balls) {
      this.searchSurfaces(ball)
      this.searchBalls(ball)
      this.stages[ball] = SEARCHED
    }
    this.world.clock.work += 50 * heap.balls.length + 30 * heap.count
    return heap
  }

  /** Call once the heap has been dealt with. A later one may yet take it in. */
  leaveHeap(): void {
    const { owners } = this.world.balls
    for (const ball of this.heap.balls) this.stages[ball] = owners[ball] === BULK ? STEPPED : TAKEN
  }

  /** Ends the search. Returns the balls that were not taken, but may run into one that was. */
  finish(): number[] {
    const { stages } = this
    const bystanders = this.bystanders.filter((ball) => stages[ball] === BYSTANDER)
    for (const ball of bystanders) stages[ball] = UNSEEN
    for (const ball of this.taken) stages[ball] = UNSEEN
    this.taken = []
    this.bystanders = []
    return bystanders
  }

  private enlist(ball: number): void {
    const { heap, stages } = this
    const group = this.world.balls.bodies[ball]
    if (group) heap.groups.push(group)
    for (let k = 0; k < (group ? group.balls.length : 1); k++) {
      const member = group ? group.balls[k] : ball
      heap.balls.push(member)
      stages[member] = MEMBER
    }
  }

  /** A pair is listed from whichever of its balls is searched last. */
  private searchBalls(ball: number): void {
    const { stages, motion, probe } = this
    const { balls, grid, neighbours, clock } = this.world
    const { records } = balls
    const x = records[ball * RECORD + X]
    const y = records[ball * RECORD + Y]
    const radius = records[ball * RECORD + RADIUS]
    const growth = 1 + grid.stride
    neighbours.searchAround(grid.levelOf(ball), grid.columnOf(ball), grid.rowOf(ball), 0, 0)
    if (grid.levels.length > 1) neighbours.searchOtherSizes(ball)
    const count = this.dropFarOff(ball)
    for (let k = 0; k < count; k++) {
      const other = neighbours.found[k]
      const stage = stages[other]
      if (stage === MEMBER) continue
      const at = other * RECORD
      if (stage < TAKEN) balls.read(other, clock.now, motion)
      const dx = x - (stage < TAKEN ? motion.x : records[at + X]) - neighbours.shiftX(k)
      const dy = y - (stage < TAKEN ? motion.y : records[at + Y]) - neighbours.shiftY(k)
      const reach = radius + records[at + RADIUS]
      const squared = dx * dx + dy * dy
      if (squared >= growth * growth * reach * reach) {
        if (stage !== UNSEEN) continue
        stages[other] = BYSTANDER
        this.bystanders.push(other)
      } else if (stage !== SEARCHED) {
        if (stage < TAKEN) this.take(other)
        this.enlist(other)
      } else if (!this.areJoined(ball, k)) {
        const distance = Math.sqrt(squared)
        probe.gap = distance - reach
        probe.curvature = 1 / distance
        probe.nx = dx / distance
        probe.ny = dy / distance
        this.addContact(ball, other)
      }
    }
  }

  /**
   * Completes the list of neighbours, before taking a ball moves any between cells. Drops those that are already
   * known to be no concern of this ball's, with no branch, which would be a coin toss. Returns how many are left.
   */
  private dropFarOff(ball: number): number {
    const { stages } = this
    const { balls, grid, neighbours } = this.world
    const { records } = balls
    const x = records[ball * RECORD + X]
    const y = records[ball * RECORD + Y]
    const radius = records[ball * RECORD + RADIUS]
    const growth = 1 + grid.stride
    let { count } = neighbours
    let left = 0
    for (let k = 0; k < count; k++) {
      count = neighbours.follow(k, count)
      const other = neighbours.found[k]
      const dx = x - records[other * RECORD + X] - neighbours.shiftX(k)
      const dy = y - records[other * RECORD + Y] - neighbours.shiftY(k)
      const reach = growth * (radius + records[other * RECORD + RADIUS])
      const stage = stages[other]
      neighbours.keep(k, left)
      left += +(stage < TAKEN) | (+(stage !== MEMBER) & +(dx * dx + dy * dy < reach * reach))
    }
    grid.tests += count
    return left
  }

  private areJoined(ball: number, k: number): boolean {
    if (this.heap.groups.length === 0) return false
    const { neighbours, finder, clock } = this.world
    neighbours.nameFound(this.probe, ball, k)
    return finder.joined(this.probe, clock.now)
  }

  private searchSurfaces(ball: number): void {
    const { box, motion, probe } = this
    const { balls, grid, surfaces, clock } = this.world
    if (grid.levelOf(ball).isClear(grid.columnOf(ball), grid.rowOf(ball))) return
    const { x, y } = balls.read(ball, clock.now, motion)
    const radius = balls.radius(ball)
    const reach = radius * (1 + grid.stride)
    box.left = x - reach
    box.bottom = y - reach
    box.right = x + reach
    box.top = y + reach
    for (let k = surfaces.search(box, clock.now) - 1; k >= 0; k--) {
      const index = surfaces.found[k]
      surfaces.measure(index, motion, probe, clock.now)
      if (probe.gap >= reach || surfaces.objects[index].pocket) continue
      probe.gap -= radius * (probe.curvature > 0 ? 1 - SINK : 1)
      this.addContact(ball, ~index)
      const wall = surfaces.movingWall(index)
      if (!wall || wall.isStill || this.heap.walls.includes(wall)) continue
      this.heap.walls.push(wall)
      if (wall instanceof Piston) this.takePiston(wall)
    }
  }

  /** A piston links all the balls that are near it, on either side. */
  private takePiston(piston: Piston): void {
    const { world, stages, probe } = this
    const { balls, grid, surfaces, clock } = world
    if (piston.island) this.take(piston.island.balls[0])
    piston.catchUp(clock.now)
    const motion = new BallMotion()
    for (const ball of ballsNear(world, piston, grid.stride * grid.levels[0].reach)) {
      surfaces.measure(piston.index, balls.read(ball, clock.now, motion), probe, clock.now)
      if (stages[ball] >= MEMBER || probe.gap >= balls.radius(ball) * (1 + grid.stride)) continue
      this.take(ball)
      this.enlist(ball)
    }
  }

  /** Lists the contact that `probe` has measured. */
  private addContact(ball: number, other: number): void {
    const { heap, world, probe } = this
    const { balls, lasting, scene } = world
    // What lies along a track cannot push a ball on it.
    if (scene.track && Math.abs(probe.nx) < NOISE / 2) return
    const at = heap.add(ball, other)
    const { contacts } = heap
    contacts[at + GAP] = probe.gap
    contacts[at + NX] = probe.nx
    contacts[at + NY] = probe.ny
    contacts[at + CURVATURE] = probe.curvature
    contacts[at + SIZE] = Math.min(balls.radius(ball), balls.radius(other < 0 ? ball : other))
    contacts[at + RESTITUTION] = world.restitution(ball, other)
    contacts[at + FORCE] = lasting.force(ball, other)
    const friction = (contacts[at + FRICTION] = world.friction(ball, other))
    contacts[at + DRAG] = friction > 0 && contacts[at + FORCE] !== 0 ? lasting.drag(ball, other) : 0
    if (friction > 0) heap.isRough = true
  }
}
