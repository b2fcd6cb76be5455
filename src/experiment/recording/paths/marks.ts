import { shortestOffset } from '../../../physics/periodic'
import type { Arena } from '../../../physics/scene'
import { add, scale, subtract, type Vector } from '../../../physics/vector'
import { distanceToWall, samePoint, distance } from '../../edits/geometry'

/** Where something was seen, and how it moved on from there. */
export interface Mark {
  readonly time: number
  readonly place: Vector
  readonly velocity: Vector
}

/** The marks along one path, oldest first. They run on past a periodic arena's edges, without a jump. */
export class Marks {
  private kept: Mark[] = []

  /** Beyond `most`, the marks that bend the path least are dropped. */
  constructor(
    private readonly arena: Arena,
    private readonly most: number
  ) {}

  /** The time of the nth mark from the end. */
  timeBack(count: number): number {
    return this.kept.at(-count)?.time ?? -Infinity
  }

  add(mark: Mark): void {
    this.kept.push({ ...mark, place: this.onPath(this.kept.length - 1, mark.time, mark.place) })
    if (this.kept.length > this.most) this.thin()
  }

  forgetBefore(time: number): void {
    const firstKept = this.kept.findIndex((mark) => mark.time >= time)
    if (firstKept > 0) this.kept.splice(0, firstKept)
  }

  /** The places up to a time, and then `place`, which is where the path is at that time. */
  placesUpTo(time: number, place: Vector): Vector[] {
    const last = this.kept.findLastIndex((mark) => mark.time <= time)
    return [...this.kept.slice(0, last + 1).map((mark) => mark.place), this.onPath(last, time, place)]
  }

  /** Of a place's images in a periodic arena, the one that the path comes to after the mark with this index. */
  private onPath(index: number, time: number, place: Vector): Vector {
    if (this.arena.boundary !== 'periodic' || index < 0) return place
    const [last, next] = [this.kept[index], this.kept.at(index + 1)]
    const velocity = next
      ? scale(subtract(next.place, last.place), 1 / (next.time - last.time))
      : last.velocity
    const expected = add(last.place, scale(velocity, time - last.time))
    return add(expected, shortestOffset(this.arena, subtract(place, expected)))
  }

  /** Drops a quarter to a half. Of two neighbours only one goes, since each was judged with the other in place. */
  private thin(): void {
    const { kept } = this
    const bends = kept.map(({ place }, i) =>
      i === 0 || i === kept.length - 1 ? Infinity : offChord(place, kept[i - 1].place, kept[i + 1].place)
    )
    const median = Float64Array.from(bends).sort()[kept.length >> 1]
    let isDropped = false
    this.kept = kept.filter((_, i) => !(isDropped = !isDropped && bends[i] <= median))
  }
}

const offChord = (place: Vector, from: Vector, to: Vector): number =>
  samePoint(from, to) ? distance(place, from) : distanceToWall(place, { from, to })
