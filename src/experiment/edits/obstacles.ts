import { add, subtract, type Vector } from '../../physics/vector'
import type { Arena, Wall } from '../experiment'
import { distanceToWall, wrapped, type Circle } from './geometry'

export interface Nearby {
  readonly circles: Circle[]
  readonly walls: Wall[]
}

/** What a ball must keep clear of, for finding those near a point. */
export class Obstacles {
  private readonly cells = new Map<number, Circle[]>()
  /** Circles that are in no cell, and are looked at in every search. */
  private readonly loose: Circle[] = []

  /** Cells repay their cost only over many searches: without a `cellSize` there are none. */
  constructor(
    private readonly arena: Arena,
    private readonly walls: readonly Wall[],
    private readonly cellSize = 0
  ) {}

  add(given: Circle): void {
    const circle =
      this.arena.boundary === 'periodic'
        ? { position: wrapped(this.arena, given.position), radius: given.radius }
        : given
    if (circle.radius > this.cellSize) return void this.loose.push(circle)
    const key = keyOf(this.cellOf(circle.position[0]), this.cellOf(circle.position[1]))
    const cell = this.cells.get(key)
    if (cell) cell.push(circle)
    else this.cells.set(key, [circle])
  }

  /** All that comes within `reach` of a point. Across a periodic edge, that is a shifted copy. */
  near(point: Vector, reach: number): Nearby {
    const found: Nearby = { circles: [], walls: [] }
    for (const shift of this.shifts()) {
      const [x, y] = subtract(point, shift)
      for (const circles of this.listsNear(x, y, reach)) {
        for (const { position, radius } of circles) {
          const dx = position[0] - x
          const dy = position[1] - y
          if (dx * dx + dy * dy > (radius + reach) ** 2) continue
          found.circles.push({ position: add(position, shift), radius })
        }
      }
      for (const wall of this.walls) {
        if (distanceToWall([x, y], wall) > reach) continue
        found.walls.push({ from: add(wall.from, shift), to: add(wall.to, shift) })
      }
    }
    return found
  }

  private shifts(): Vector[] {
    const { boundary, width, height } = this.arena
    if (boundary !== 'periodic') return [[0, 0]]
    return [0, -width, width].flatMap((x) => [0, -height, height].map((y): Vector => [x, y]))
  }

  private listsNear(x: number, y: number, reach: number): Circle[][] {
    const span = Math.ceil(reach / this.cellSize) + 1
    if ((2 * span + 1) ** 2 > this.cells.size) return [this.loose, ...this.cells.values()]
    const lists = [this.loose]
    for (let column = -span; column <= span; column++) {
      for (let row = -span; row <= span; row++) {
        const cell = this.cells.get(keyOf(this.cellOf(x) + column, this.cellOf(y) + row))
        if (cell) lists.push(cell)
      }
    }
    return lists
  }

  private cellOf(coordinate: number): number {
    return Math.floor(coordinate / this.cellSize)
  }
}

/** Cells far apart may share a key, which costs a search a little time and nothing else. */
const keyOf = (column: number, row: number) => ((column & 0x7fff) << 15) | (row & 0x7fff)
