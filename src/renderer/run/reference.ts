import type { Experiment } from '../../experiment/experiment'
import { indicesNow } from '../../experiment/setup/ids'
import type { Reference } from '../../physics/measure/reference'
import { Store } from '../state/store'

/** The frame of reference that the view goes with, and that velocities, momenta and energies are shown in. */
export class ReferenceChoice extends Store<{ readonly reference: Reference }> {
  constructor() {
    super({ reference: 'lab' })
  }

  /** The frame stays with its ball when others are added or deleted, and falls back to the lab without it. */
  follow({ balls }: Experiment, before: Experiment): void {
    const { reference } = this.state
    if (typeof reference === 'number')
      this.set({ reference: indicesNow([reference], before.balls, balls).at(0) ?? 'lab' })
  }
}

/** Such as `Lab frame` or `A’s frame`. */
export function referenceName(reference: Reference, { balls }: Experiment): string {
  if (typeof reference === 'number') return `${balls[reference]?.name}’s frame`
  return reference === 'lab' ? 'Lab frame' : 'Centre-of-mass frame'
}
