import { PLACES, type Rows } from '../rows/rows'
import { product, startingAt, type Series } from '../series'
import type { Freedom } from './mover'

interface Term {
  readonly freedom: Freedom
  readonly series: Series
  readonly factor: number
}

/** A speed that is a sum of velocities, each times a series; and the force that acts along it. */
export class Row {
  readonly force = startingAt(0)
  /** Its number in the solver's rows, or −1 if its force is known without a solve. */
  index = -1
  /** Its force is whatever keeps its speed at 0. */
  isHeld = false
  private readonly terms: Term[] = []

  /** It may take the velocities at two of the solver's places. */
  add(freedom: Freedom | undefined, series: Series, factor: number): this {
    if (freedom && freedom.scale > 0) this.terms.push({ freedom, series, factor })
    return this
  }

  /** Term k of its speed. */
  speed(k: number): number {
    let sum = 0
    for (const { freedom, series, factor } of this.terms) sum += factor * product(series, freedom.speed, k)
    return sum
  }

  /** Adds term k of its force to those on the bodies. */
  push(k: number): void {
    let last: Series | undefined
    let force = 0
    for (const { freedom, series, factor } of this.terms) {
      if (series !== last) force = product((last = series), this.force, k)
      freedom.force += factor * force
    }
  }

  /** Adds to term k of its force, when the velocities already have their term k + 1. */
  addForce(k: number, force: number): void {
    this.force[k] += force
    for (const { freedom, series, factor } of this.terms) {
      freedom.speed[k + 1] += (factor * series[0] * force * freedom.scale * freedom.scale) / (k + 1)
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
