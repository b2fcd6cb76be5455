import { NEXT, PLACE } from '../space/grid'
import { isBall } from '../space/neighbours'
import { RECORD, small, STAMP, X } from '../state/balls'
import type { World } from '../world'
import type { EventQueue } from './eventQueue'
import { PARTNER, PASSAGE, PLAN } from './plans'

/** About as many events as are read at once. */
const EVENTS = 256
/** From this many balls on, reading their neighbours too gains more than it costs. */
const MANY_BALLS = 30_000

/** Each event's ball and partner, and the first ball in the nine cells around each. */
const listed = new Int32Array(2 * EVENTS * 10 + 1)
/** Takes the sum of what was read, so that the reading is not compiled away. */
const sink = new Float64Array(1)

/**
 * Reads what the next events will need, and changes nothing. A large gas does not fit the processor's cache, and
 * an event waits for one read after another. Here no read hangs on a branch, so dozens are under way at once.
 */
export function preload({ balls, grid, scene }: World, queue: EventQueue, plans: Float64Array): void {
  const { records } = balls
  const { places } = grid
  const { restitution } = scene.balls
  const events = queue.listNext(listed, EVENTS)
  let sum = 0

  let moving = events
  for (let k = 0; k < events; k++) {
    const plan = small(listed[k]) * PLAN
    listed[moving] = plans[plan + PARTNER]
    moving += isBall(listed[moving]) & +(plans[plan + PASSAGE] === 0)
  }
  for (let k = 0; k < moving; k++) {
    const ball = small(listed[k])
    sum += records[ball * RECORD + X] + records[ball * RECORD + STAMP] + restitution[ball]
    sum += plans[ball * PLAN] + places[ball * PLACE] + queue.read(ball)
  }

  let all = moving
  for (let k = 0; k < moving && balls.count >= MANY_BALLS; k++) {
    const level = grid.levelOf(listed[k])
    const { heads, mask, stride } = level
    const middle = level.slot(grid.columnOf(listed[k]), grid.rowOf(listed[k]))
    for (let slot = middle - stride; slot <= middle + stride; slot += stride) {
      all += isBall((listed[all] = heads[(slot - 1) & mask]))
      all += isBall((listed[all] = heads[slot & mask]))
      all += isBall((listed[all] = heads[(slot + 1) & mask]))
    }
  }
  for (let k = moving; k < all; k++) {
    const ball = small(listed[k])
    sum += records[ball * RECORD + X] + places[ball * PLACE + NEXT]
  }
  sink[0] = sum
}
