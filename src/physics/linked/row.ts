import { PLACES, type Rows } from '../rows/rows'
import { product, startingAt, type Polar, type Series } from '../series'
import type { Freedom, Mover } from './mover'

interface Term {
  readonly freedom: Freedom
  readonly series: Series
  readonly factor: number
  /** What a unit impulse does to the velocity, at the start. */
  readonly response: number
}

/** A speed that is a sum of velocities, each times a series; and the force that acts along it. */
export class Row {
  readonly force = startingAt(0)
  /** Its number in the solver's rows, or −1 if its force is known without a solve. */
  index = -1
  /** Its force is whatever keeps its speed at 0. */
  isHeld = false
  private readonly terms: Term[] = []
  /** Its first terms once more, if they are those of `between`; and how many they are. */
  private ends: { readonly line: Polar; readonly a: Mover; readonly b: Mover } | undefined = undefined
  private inEnds = 0

  /** Starts it as the speed of one body, less that of another, along a line. Most of a chain's cost is in these terms. */
  between(a: Mover, b: Mover | undefined, line: Polar): void {
    this.add(a.vx, line.x, 1).add(b?.vx, line.x, -1).add(a.vy, line.y, 1).add(b?.vy, line.y, -1)
    if (this.terms.length < 4) return
    this.ends = { line, a, b: b! }
    this.inEnds = this.terms.length
  }

  /** It may take the velocities at two of the solver's places. */
  add(freedom: Freedom | undefined, series: Series, factor: number): this {
    if (!freedom || freedom.scale === 0) return this
    this.terms.push({ freedom, series, factor, response: factor * series[0] * freedom.scale * freedom.scale })
    return this
  }

  /** Term k of its speed. */
  speed(k: number): number {
    let sum = 0
    if (this.ends) {
      const {
        line: { x, y },
        a,
        b
      } = this.ends
      const ax = a.vx.speed
      const ay = a.vy.speed
      const bx = b.vx.speed
      const by = b.vy.speed
      for (let j = 0; j <= k; j++) sum += x[j] * (ax[k - j] - bx[k - j]) + y[j] * (ay[k - j] - by[k - j])
    }
    for (let index = this.inEnds; index < this.terms.length; index++) {
      const { freedom, series, factor } = this.terms[index]
      sum += factor * product(series, freedom.speed, k)
    }
    return sum
  }

  /** Adds term k of its force to those on the bodies. */
  push(k: number): void {
    const { force } = this
    if (this.ends) {
      const {
        line: { x, y },
        a,
        b
      } = this.ends
      let forceX = 0
      let forceY = 0
      for (let j = Math.min(k, force.length - 1); j >= 0; j--) {
        forceX += force[j] * x[k - j]
        forceY += force[j] * y[k - j]
      }
      a.vx.force += forceX
      a.vy.force += forceY
      b.vx.force -= forceX
      b.vy.force -= forceY
    }
    for (let index = this.inEnds; index < this.terms.length; index++) {
      const { freedom, series, factor } = this.terms[index]
      freedom.force += factor * product(series, force, k)
    }
  }

  /** Adds to term k of its force, when the velocities already have their term k + 1. */
  addForce(k: number, force: number): void {
    this.force[k] += force
    const impulse = force / (k + 1)
    for (let index = 0; index < this.terms.length; index++) {
      const { freedom, response } = this.terms[index]
      freedom.speed[k + 1] += response * impulse
    }
  }

  /** Appends itself, as it is at the start of the step. */
  load(rows: Rows): number {
    const places: number[] = []
    const values: [number, number, number][] = [
      [0, 0, 0],
      [0, 0, 0]
    ]
    for (const { freedom, series, factor } of this.terms) {
      const within = freedom.place % PLACES
      if (!places.includes(freedom.place - within)) places.push(freedom.place - within)
      values[places.indexOf(freedom.place - within)][within] += factor * series[0]
    }
    this.index = rows.append()
    rows.setTerms(this.index, places[0] ?? 0, values[0], places[1], places.length > 1 ? values[1] : undefined)
    return this.index
  }
}
