// What is measured in a region: for plots, the lab sheet, sweeps and the command line.
import type { Estimate } from '../../physics/measure/average'
import type { RegionReading } from '../../physics/measure/regionMeter'
import { KT } from '../shownUnits'

interface RegionMeasure {
  readonly label: string
  readonly unit: string
  readonly about: string
  /** What the meter calls it. */
  readonly reading: keyof RegionReading
}

export const REGION_MEASURES = {
  pressure: {
    label: 'Pressure',
    unit: 'N/m',
    reading: 'pressure',
    about: 'The momentum that impacts and balls pass through its outline, for each metre and second'
  },
  temperature: {
    label: 'Temperature',
    unit: KT,
    reading: 'temperature',
    about: 'kT: the mean kinetic energy of a ball in it'
  },
  area: { label: 'Area', unit: 'm²', reading: 'area', about: 'Of the region, as far as any piston' },
  count: { label: 'Count', unit: '', reading: 'count', about: 'The balls whose centres are in it' },
  collisionRate: {
    label: 'Collision rate',
    unit: '1/s',
    reading: 'frequency',
    about: 'How often one ball in it hits another'
  }
} satisfies Record<string, RegionMeasure>

export type RegionKey = keyof typeof REGION_MEASURES

export const REGION_KEYS = Object.keys(REGION_MEASURES) as RegionKey[]

/** One of those, in one region. */
export interface RegionQuantity {
  readonly quantity: RegionKey
  /** From 1. */
  readonly region: number
  /** A count can be of one kind of ball. */
  readonly kind?: string
}

/** An average over a run, after its settling time. */
export interface GasAverage extends RegionQuantity, Estimate {}

/** `pressure` in the first region, `regions.2.pressure` in another, and `count.light` of a kind. */
export const regionPath = ({ quantity, region, kind }: RegionQuantity): string =>
  [region > 1 && `regions.${region}`, quantity, kind].filter(Boolean).join('.')
