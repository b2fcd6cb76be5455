import { longer } from './columns'

const END = -1

/**
 * The contacts that an island's forces answer for, and so make no events, with the force that each
 * carries. They outlast the step, so that the next solve can start from them.
 */
export class LastingForces {
  /** Each ball has a list of its contacts with later balls and with surfaces. Unused entries make one more. */
  private readonly first: Int32Array
  private unused = END
  private next = new Int32Array(0)
  /** A ball, or `~index` of a surface; and the normal force and friction, in newtons. */
  private others = new Int32Array(0)
  private forces = new Float64Array(0)
  private drags = new Float64Array(0)

  constructor(count: number) {
    this.first = new Int32Array(count).fill(END)
  }

  has(ball: number, other: number): boolean {
    return this.find(ball, other) !== END
  }

  force(ball: number, other: number): number {
    const entry = this.find(ball, other)
    return entry === END ? 0 : this.forces[entry]
  }

  drag(ball: number, other: number): number {
    const entry = this.find(ball, other)
    return entry === END ? 0 : this.drags[entry]
  }

  /** `~index` of each. */
  surfacesOf(ball: number): number[] {
    const surfaces: number[] = []
    for (let entry = this.first[ball]; entry !== END; entry = this.next[entry])
      if (this.others[entry] < 0) surfaces.push(this.others[entry])
    return surfaces
  }

  add(ball: number, other: number, force: number, drag: number): void {
    if (this.unused === END) this.grow()
    const swap = other >= 0 && other < ball
    const entry = this.unused
    this.unused = this.next[entry]
    this.next[entry] = this.first[swap ? other : ball]
    this.first[swap ? other : ball] = entry
    this.others[entry] = swap ? ball : other
    this.forces[entry] = force
    this.drags[entry] = drag
  }

  /** Call for all of an island's balls together, since a contact is listed by only one of its two. */
  forget(ball: number): void {
    const { first, next } = this
    for (let entry = first[ball]; entry !== END; entry = first[ball]) {
      first[ball] = next[entry]
      next[entry] = this.unused
      this.unused = entry
    }
  }

  private find(ball: number, other: number): number {
    const swap = other >= 0 && other < ball
    let entry = this.first[swap ? other : ball]
    while (entry !== END && this.others[entry] !== (swap ? ball : other)) entry = this.next[entry]
    return entry
  }

  private grow(): void {
    const used = this.next.length
    this.next = longer(this.next, 2 * used + 16)
    this.others = longer(this.others, this.next.length)
    this.forces = longer(this.forces, this.next.length)
    this.drags = longer(this.drags, this.next.length)
    for (let entry = used; entry < this.next.length; entry++) {
      this.next[entry] = this.unused
      this.unused = entry
    }
  }
}
