import type { Scene } from '../scene'
import { ballsNear } from '../space/nearWall'
import { FLOAT_ZERO } from '../state/clock'
import type { SlidingWall } from '../state/movingWall'
import type { Piston } from '../state/piston'
import { WALL_FIRST } from '../tolerances'
import type { World } from '../world'
import type { Predictor } from './predictor'

/** What the scene has a wall do at a set time. */
interface Change {
  readonly time: number
  readonly wall: number
  readonly kind: 'start' | 'stop' | 'removal'
}

/** A piston may go this many cells, or this part of the arena if that is more, before more balls must look at it. */
const LOOKOUT_CELLS = 0.25
const LOOKOUT_SHARE = 1e-3

/** The places between which the balls near a piston have seen its present path. */
interface Lookout {
  readonly piston: Piston
  stamp: number
  low: number
  high: number
}

/**
 * The events that belong to walls and not to balls. An impact changes a piston's path, and so spoils the predictions
 * of all the balls. Only those near it look again at once; the others do as it comes near them, or they near it.
 */
export class WallEvents {
  /** The local time of the next; and the time from which it goes before a ball's event, being the same but for rounding. */
  time = Infinity
  due = Infinity

  private readonly changes: readonly Change[]
  private done = 0
  private readonly lookouts: Lookout[]

  constructor(
    private readonly world: World,
    private readonly predictor: Predictor
  ) {
    this.changes = Object.freeze(changesOf(world.scene))
    this.lookouts = world.surfaces.pistons.map((piston) => ({
      piston,
      stamp: -1,
      low: FLOAT_ZERO,
      high: FLOAT_ZERO
    }))
  }

  /** Call whenever a piston's path may have changed, or the clock's origin. */
  plan(): void {
    const { clock, surfaces } = this.world
    let time = this.timeOfChange
    for (const lookout of this.lookouts) {
      const { piston } = lookout
      if (surfaces.isGone(piston.index)) continue
      if (lookout.stamp !== piston.stamp) this.lookOut(lookout)
      time = Math.min(time, piston.timeAtSide, piston.timeToLeave(lookout.low, lookout.high))
    }
    this.time = time
    this.due =
      time === Infinity || time < this.timeOfChange ? time : time - WALL_FIRST * (clock.origin + time)
  }

  private get timeOfChange(): number {
    return (this.changes.at(this.done)?.time ?? Infinity) - this.world.clock.origin
  }

  private lookOut(lookout: Lookout): void {
    const { world } = this
    const { piston } = lookout
    const { width, height } = world.scene.arena
    const distance = Math.max(LOOKOUT_CELLS * world.grid.width, LOOKOUT_SHARE * Math.max(width, height))
    // Its path is the same, but from here on it is known to be between the two places.
    const { stamp } = piston
    piston.catchUp(world.clock.now)
    lookout.stamp = piston.stamp = stamp
    lookout.low = piston.place - distance
    lookout.high = piston.place + distance
    world.surfaces.confine(piston, lookout.low, lookout.high)
    for (const level of world.grid.levels) level.block(world.surfaces.clear.obstacles)
    this.predictor.lookAgain(ballsNear(world, piston, distance, this.predictor.queue.times), piston)
  }

  /** Does what is due now. Returns the balls whose forces depended on the wall, which must be resolved again. */
  fire(): number[] {
    const { clock, surfaces } = this.world
    clock.work += 100
    if (this.timeOfChange <= this.time) return this.change()
    for (const lookout of this.lookouts) {
      const { piston } = lookout
      if (surfaces.isGone(piston.index)) continue
      if (piston.timeAtSide <= this.time) {
        piston.stop(clock.now)
        return [...(piston.island?.balls ?? [])]
      }
      if (piston.timeToLeave(lookout.low, lookout.high) <= this.time) lookout.stamp = -1
    }
    return []
  }

  /** Walls that change at one time do so together, so that a box which starts as one crushes nothing. */
  private change(): number[] {
    const { balls, clock, lasting, surfaces } = this.world
    const { time } = this.changes[this.done]
    const changed = new Set<number>()
    let anyMoves = false
    for (; this.changes.at(this.done)?.time === time; this.done++) {
      const { wall, kind } = this.changes[this.done]
      changed.add(~wall)
      if (kind === 'removal') surfaces.remove(wall, clock.now)
      else {
        const moving = surfaces.movingWall(wall) as SlidingWall
        moving.catchUp(clock.now)
        moving.speed = kind === 'start' ? 1 : 0
        anyMoves = true
      }
    }
    if (anyMoves) this.predictor.predictAll()
    const held: number[] = []
    for (let ball = 0; ball < balls.count && balls.held > 0; ball++)
      if (!balls.isFree(ball) && lasting.surfacesOf(ball).some((other) => changed.has(other))) held.push(ball)
    return held
  }
}

function changesOf({ walls }: Scene): Change[] {
  const changes = walls.flatMap(({ motion, until = Infinity }, wall): Change[] => {
    const { start = 0, stop = Infinity } = motion && 'velocity' in motion ? motion : { start: Infinity }
    const own: Change[] = [
      { time: start, wall, kind: 'start' },
      { time: stop, wall, kind: 'stop' }
    ]
    // One that starts at 0 is made moving.
    return [...own.filter(({ time }) => time > 0 && time < until), { time: until, wall, kind: 'removal' }]
  })
  return changes.filter(({ time }) => time < Infinity).sort((a, b) => a.time - b.time)
}
