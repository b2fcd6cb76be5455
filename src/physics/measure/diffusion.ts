import { STATE_SIZE, type Scene, type Wall } from '../scene'
import { Average, type Estimate } from './average'
import type { Displacements } from './displacements'
import { extentOf } from './extent'
import { sumOver, thermalSpeeds, type Group } from './heat'
import { originOf } from './reference'

/** Balls have forgotten their first velocities once their paths are this many times as long as their displacements. */
const WINDING = 2.5
/** A ball that starts within this many r.m.s. displacements of the gas's edge, or of a wall, is hindered by it, and left out. */
const CLEARANCE = 1.5
/** Each stretch's balls are dealt into this many lots, whose scatter gives the standard error. */
const LOTS = 8

/** A stretch of time over which one group's spreading is measured. */
interface Stretch {
  readonly time: number
  readonly start: Float64Array
  /** The mean length of a ball's path in it. */
  path: number
  /** The square of each ball's displacement along x and along y, once the paths had wound enough. */
  middle?: { readonly time: number; readonly squares: readonly Float64Array[] }
}

/** Whether a wall, where it starts, lies within `reach` of a ball along an axis. */
function isInTheWay({ from, to }: Wall, state: Float64Array, ball: number, axis: number, reach: number) {
  const [along, across] = [axis, 1 - axis].map((part) => state[ball * STATE_SIZE + part])
  const share = (across - from[1 - axis]) / (to[1 - axis] - from[1 - axis])
  return share >= 0 && share <= 1 && Math.abs(from[axis] + share * (to[axis] - from[axis]) - along) < reach
}

/**
 * Measures the diffusion constant D, from the growth of the mean squared displacement as 4Dt. That holds only
 * after many collisions and before the walls tell, so it is measured in the second halves of many short stretches.
 */
export class Diffusion {
  private readonly averages: Average[]
  private readonly stretches: (Stretch | undefined)[] = []
  private time = -Infinity

  constructor(
    private readonly scene: Scene,
    private readonly groups: readonly Group[]
  ) {
    this.averages = groups.map(() => new Average(LOTS))
  }

  /** `displacements` must have seen all the balls at this time. */
  sample(time: number, { seen }: Displacements): void {
    if (time <= this.time) return
    const speeds = thermalSpeeds(this.scene, seen)
    this.groups.forEach((group, i) => {
      const stretch = this.stretches[i]
      if (stretch) {
        stretch.path += ((time - this.time) * sumOver(group, speeds)) / group.length
        if (!this.follow(stretch, i, time, seen)) return
      }
      this.stretches[i] = { time, start: seen.slice(), path: 0 }
    })
    this.time = time
  }

  /** Says whether the stretch is over. */
  private follow(stretch: Stretch, i: number, time: number, state: Float64Array): boolean {
    const { scene } = this
    const { start, middle } = stretch
    if (middle && time - middle.time < middle.time - stretch.time) return false
    const group = this.groups[i]
    const squares = this.squaresSince(start, state)
    const spread = Math.sqrt((sumOver(group, squares[0]) + sumOver(group, squares[1])) / group.length)
    if (!middle) {
      if (stretch.path > WINDING * spread) stretch.middle = { time, squares }
      return false
    }
    const { left, bottom, right, top } = extentOf(scene, start)
    const margin = scene.arena.boundary === 'periodic' ? -Infinity : CLEARANCE * spread
    const walls = scene.walls.filter(({ until = Infinity }) => until > stretch.time)
    // The sides of a long box do not hinder the spreading along it, so each axis has its own balls, and gives 2Dt.
    const clear = [
      [left, right],
      [bottom, top]
    ].map(([low, high], axis) =>
      group.filter(
        (ball) =>
          Math.min(start[ball * STATE_SIZE + axis] - low, high - start[ball * STATE_SIZE + axis]) >= margin &&
          walls.every((wall) => !isInTheWay(wall, start, ball, axis, CLEARANCE * spread))
      )
    )
    for (let lot = 0; lot < LOTS && clear.some(({ length }) => length > 0); lot++) {
      const [x, y] = clear.map((balls) => balls.filter((ball) => ball % LOTS === lot))
      const growth = (balls: Group, axis: number) =>
        sumOver(balls, squares[axis]) - sumOver(balls, middle.squares[axis])
      this.averages[i].add(growth(x, 0) + growth(y, 1), 2 * (x.length + y.length) * (time - middle.time))
    }
    return true
  }

  /** From the centre of mass, so that a drift of the whole gas does not count. */
  private squaresSince(start: Float64Array, state: Float64Array): Float64Array[] {
    const { mass } = this.scene.balls
    const [from, to] = [start, state].map((balls) => originOf('centre', balls, mass).position)
    return [0, 1].map((axis) =>
      mass.map((_, ball) => {
        const moved =
          state[ball * STATE_SIZE + axis] - start[ball * STATE_SIZE + axis] - (to[axis] - from[axis])
        return moved * moved
      })
    )
  }

  /** By group, in m²/s. None until a stretch is over, nor in a gas so thin that its balls cross it between hits. */
  read(): (Estimate | undefined)[] {
    return this.averages.map((average) => average.estimate())
  }
}
