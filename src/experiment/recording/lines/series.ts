import type { Reference } from '../../../physics/measure/reference'
import type { Simulation } from '../../../physics/simulation'
import type { RegionPoints } from './regionLines'
import type { TotalLines, TotalPoints } from './totalLines'
import type { ViewLines, ViewPoints } from './viewLines'

/** All that is plotted, from the start of the run to its end. */
export interface Series extends ViewPoints {
  readonly reference: Reference
  readonly totals: TotalPoints
  /** While they are followed. They are the lab's. */
  readonly regions?: readonly RegionPoints[]
}

/** What these have recorded, up to where the simulation is. */
export function seriesOf(simulation: Simulation, totals: TotalLines, lines: ViewLines | undefined): Series {
  const view = lines?.pointsUpTo(simulation)
  return {
    balls: new Map(),
    links: new Map(),
    ...view,
    reference: lines?.following.reference ?? 'lab',
    totals: { ...totals.pointsUpTo(simulation.time, simulation.totals()), ...view?.totals }
  }
}
