import { PLACES } from '../rows/rows'
import { AX, AY, CALM, IN_HEAP, LOAD, PRESSED, UNLOADED } from '../state/balls'
import { NO_FORCES } from '../state/island'
import { CLUSTER_BODIES, SOFT } from '../tolerances'
import type { World } from '../world'
import { CONTACT, FORCE } from './heap'
import type { HeapRows } from './heapRows'

/**
 * A heap's solution is never exact, so a ball counts as still once it has been slow for a fall time. Puts
 * those to sleep, if no more than a cluster of others press on one another, and says if it did. The others go
 * back to exact events, so a ball that glides about in a hollow does not keep the rest awake.
 */
export function putToSleep(world: World, heapRows: HeapRows): boolean {
  const { heap, leads, velocities, rows } = heapRows
  const { inHeaps, bodies, gx, gy } = world.balls
  const restless = findRestless(world, heapRows)
  if (!restless) return false
  const isStill = (ball: number) => restless[heapRows.placeOf(ball)] === 0
  const still = heap.balls.filter(isStill)
  if (still.length === 0 || !areWallsStill(world, heapRows, still, restless)) return false

  for (const ball of heap.balls) if (!isStill(ball)) inHeaps[ball * IN_HEAP + LOAD] = UNLOADED
  let mass = 0
  for (const ball of leads.filter(isStill)) {
    const at = heapRows.placeOf(ball)
    const [x, y, spin] = velocities.subarray(at, at + 3)
    world.ledger.addError(-(x * x + y * y + spin * spin) / 2, -x / rows.scales[at], -y / rows.scales[at])
    velocities.fill(0, at, at + 3)
    heapRows.store(at)
    inHeaps[ball * IN_HEAP + AX] = inHeaps[ball * IN_HEAP + AY] = 0
    mass += bodies[ball]?.mass ?? world.scene.balls.mass[ball]
  }
  const groups = heap.groups.filter((group) => isStill(group.balls[0]))
  for (const group of groups) group.ax = group.ay = 0
  const island = world.startIsland('heap', still, groups, Infinity, {
    ...NO_FORCES,
    fixedX: mass * gx,
    fixedY: mass * gy
  })
  for (const piston of heap.pistons) piston.speed = piston.acceleration = 0
  world.lendPistons(island, heap.pistons)
  return true
}

/** No driven wall is near, nor was in the last step; and each piston is slow, and held by the still balls or a side. */
function areWallsStill(world: World, heapRows: HeapRows, still: number[], restless: Int32Array): boolean {
  const { surfaces, lasting, push } = world
  const { heap, walls, smallest } = heapRows
  if (surfaces.moving.length === 0) return true
  const hasLeft = (other: number) => {
    const wall = surfaces.movingWall(~other)
    return wall && !wall.isStill && !heap.walls.includes(wall)
  }
  if (walls.anyDriven || still.some((ball) => lasting.surfacesOf(ball).some(hasLeft))) return false
  return heap.pistons.every(({ slot, speed, load, index, isAtSide }) => {
    const isHeld = load === 0 || isAtSide || still.some((ball) => lasting.force(ball, ~index) > 0)
    return restless[slot] === 0 && isHeld && Math.abs(speed) <= SOFT.calm * Math.sqrt(push * smallest)
  })
}

/** Marks the places of the members that are not still, or press on one that is not; unless those are many. */
function findRestless({ balls, push }: World, heapRows: HeapRows): Int32Array | undefined {
  const { heap, leads, sizes, rows } = heapRows
  const restless = heapRows.takeWhole(rows.size)
  let pressed = 0
  for (let k = 0; k < leads.length; k++) {
    const own = leads[k] * IN_HEAP
    const calm = balls.inHeaps[own + CALM]
    if (calm * calm * push > sizes[k]) continue
    restless[PLACES * k] = 1
    if (balls.inHeaps[own + LOAD] === PRESSED && ++pressed > CLUSTER_BODIES) return undefined
  }
  for (let before = 0; pressed > before;) {
    before = pressed
    for (let row = 0; row < heap.count; row++) {
      const [a, b] = [rows.ends[2 * row], rows.ends[2 * row + 1]]
      if (heap.contacts[CONTACT * row + FORCE] === 0 || restless[a] === restless[b]) continue
      restless[a] = restless[b] = 1
      if (++pressed > CLUSTER_BODIES) return undefined
    }
  }
  return restless
}
