import { BoxTree, capsuleOf } from '../../../physics/boxTree'
import { imageShifts, wrapped } from '../../../physics/periodic'
import { add, type Vector } from '../../../physics/vector'
import type { Arena, Experiment } from '../../experiment'
import type { Circle, Segment } from '../geometry'

/** A tenth of the overlap that a run accepts as touching. */
export const TOUCHING = 1e-10

/** Whether things overlap at this distance, if they touch at `reach`. */
export const overlapsAt = (distance: number, reach: number): boolean => distance < reach * (1 - TOUCHING)

const LEAF_SIZE = 16

export interface Nearby {
  readonly circles: Circle[]
  readonly walls: Segment[]
}

type Obstacle = Circle | Segment

/** What a ball must keep clear of, for finding those near a point. It never changes. */
export class Obstacles {
  private readonly shifts = imageShifts(this.arena)
  private readonly capsules = this.things.map((thing) => {
    if ('from' in thing) return capsuleOf(thing.from, thing.to, 0)
    const centre = wrapped(this.arena, thing.position)
    return capsuleOf(centre, centre, thing.radius)
  })
  private readonly tree = new BoxTree(this.things.length, (index) => this.capsules[index], LEAF_SIZE)

  constructor(
    private readonly arena: Arena,
    private readonly things: readonly Obstacle[],
    private readonly earlier?: Obstacles
  ) {}

  /** Lots of one size merge, as a binary counter carries. So n added one by one stand in log n trees. */
  with(added: readonly Obstacle[]): Obstacles {
    const { arena, things, earlier } = this
    const merges = earlier && things.length <= added.length
    return merges ? earlier.with([...things, ...added]) : new Obstacles(arena, added, this)
  }

  /** Whether a circle overlaps none of them. */
  isFree([x, y]: Vector, radius: number): boolean {
    const overlaps = (index: number, distance: number) =>
      overlapsAt(distance, this.capsules[index].radius + radius)
    for (const shift of this.shifts)
      if (this.tree.find(x - shift[0], y - shift[1], radius, overlaps) >= 0) return false
    return this.earlier?.isFree([x, y], radius) ?? true
  }

  /** All that comes within `reach` of a point. Across a periodic edge, that is a shifted copy. */
  near(point: Vector, reach: number): Nearby {
    const found = this.earlier?.near(point, reach) ?? { circles: [], walls: [] }
    this.visit(point, reach, (index, shift) => {
      const [thing, { x, y, radius }] = [this.things[index], this.capsules[index]]
      if ('from' in thing) found.walls.push({ from: add(thing.from, shift), to: add(thing.to, shift) })
      else found.circles.push({ position: add([x, y], shift), radius })
    })
    return found
  }

  /** The circles of one lot that touch or overlap, as a flat list of pairs of indices. */
  pairs(): number[] {
    const pairs: number[] = []
    for (const i of this.tree.order) {
      const { x, y, radius } = this.capsules[i]
      this.visit([x, y], radius, (j) => j < i && pairs.push(i, j))
    }
    return pairs
  }

  private visit([x, y]: Vector, reach: number, visit: (index: number, shift: Vector) => void): void {
    for (const shift of this.shifts)
      this.tree.find(x - shift[0], y - shift[1], reach, (index, distance) => {
        if (distance <= this.capsules[index].radius + reach) visit(index, shift)
        return false
      })
  }
}

let last: { experiment: Experiment; lifted: ReadonlySet<number>; obstacles: Obstacles } | undefined

/**
 * All the objects but some balls. A drag asks for the same ones at each move of the pointer, and in a crowd
 * it is far quicker to see that than to sort them again.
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

  const standing = balls.filter((_, index) => !lifted.has(index))
  const obstacles = new Obstacles(arena, [...standing, ...pegs, ...walls])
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
