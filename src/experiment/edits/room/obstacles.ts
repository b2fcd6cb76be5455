import { square } from '../../../physics/elementary'
import { imageShifts, wrapped } from '../../../physics/periodic'
import { add, subtract, type Vector } from '../../../physics/vector'
import type { Arena, Experiment } from '../../experiment'
import { distanceToWall, type Circle, type Segment } from '../geometry'

export interface Nearby {
  readonly circles: Circle[]
  readonly walls: Segment[]
}

/** What a ball must keep clear of, for finding those near a point. */
export class Obstacles {
  private readonly cells = new Map<number, Circle[]>()
  /** Circles that are in no cell, and are looked at in every search. */
  private readonly loose: Circle[] = []

  constructor(
    private readonly arena: Arena,
    private readonly walls: readonly Segment[],
    private readonly cellSize: number,
    /** Others to keep clear of too, which `add` leaves as they are. */
    private readonly base?: Obstacles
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
    const found: Nearby = this.base?.near(point, reach) ?? { circles: [], walls: [] }
    for (const shift of imageShifts(this.arena)) {
      const [x, y] = subtract(point, shift)
      for (const circles of this.listsNear(x, y, reach)) {
        for (const { position, radius } of circles) {
          const dx = position[0] - x
          const dy = position[1] - y
          if (dx * dx + dy * dy > square(radius + reach)) continue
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

  private listsNear(x: number, y: number, reach: number): Circle[][] {
    const span = Math.ceil(reach / this.cellSize) + 1
    if (square(2 * span + 1) > this.cells.size) return [this.loose, ...this.cells.values()]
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

let last: { experiment: Experiment; lifted: ReadonlySet<number>; obstacles: Obstacles } | undefined

/**
 * All the objects but some balls. A drag asks for the same ones at each move of the pointer, and in a crowd
 * it is far quicker to see that than to sort them into cells again.
 */
export function obstaclesWithout(experiment: Experiment, lifted: ReadonlySet<number>): Obstacles {
  const { arena, balls, walls, pegs } = experiment
  const was = last?.experiment
  const isKnown =
    was?.arena === arena &&
    was.walls === walls &&
    was.pegs === pegs &&
    last!.lifted.size === lifted.size &&
    [...lifted].every((index) => last!.lifted.has(index)) &&
    differOnlyAt(was.balls, balls, lifted)
  if (isKnown) return last!.obstacles

  const circles = [...balls.filter((_, index) => !lifted.has(index)), ...pegs]
  const radii = Float64Array.from(circles, ({ radius }) => radius).sort()
  const obstacles = new Obstacles(arena, walls, 3 * (radii[radii.length >> 1] ?? 0))
  for (const circle of circles) obstacles.add(circle)
  last = { experiment, lifted, obstacles }
  return obstacles
}

/** Whether two lists hold the very same items, apart from those at these indices. */
export function differOnlyAt<Item>(
  a: readonly Item[],
  b: readonly Item[],
  indices: ReadonlySet<number>
): boolean {
  for (let i = 0; i < Math.max(a.length, b.length); i++) if (a[i] !== b[i] && !indices.has(i)) return false
  return true
}

/** Cells far apart may share a key, which costs a search a little time and nothing else. */
const keyOf = (column: number, row: number) => ((column & 0x7fff) << 15) | (row & 0x7fff)
