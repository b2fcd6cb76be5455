import { MAX_BURSTS } from '../limits'
import { INSTANT } from './common'
import type { Identified, Kind } from './field'

export interface Burst extends Identified {
  readonly time: number
  readonly balls: readonly [string, string]
  readonly energy: number
}

export const BURST: Kind<Burst> = {
  noun: 'burst',
  about: 'Each frees two balls from any group, and pushes them apart along their line of centres.',
  most: MAX_BURSTS,
  fields: {
    time: { ...INSTANT, label: 'Time', about: 'In s.' },
    balls: { label: 'Burst between', type: 'balls', role: 'given', about: 'The names of the two balls.' },
    energy: {
      label: 'Energy',
      type: 'number',
      unit: 'J',
      min: 0,
      role: 'given',
      isOffered: () => true,
      about: 'The kinetic energy that they gain, in J.'
    }
  }
}
