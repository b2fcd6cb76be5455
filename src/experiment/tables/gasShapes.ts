// More of a gas, as rows for a spreadsheet.
import type { RegionReading } from '../../physics/measure/regionMeter'
import type { Setup } from '../experiment'
import { groupOf, regionQuantities, whereAndWhat } from '../gas/gauge'
import { fullLabel } from '../quantities/quantity'
import { REGION_MEASURES } from '../quantities/region'
import { groupsOf } from '../recording/lines/gasLines'
import { middlesOf, type Shapes } from '../recording/lines/gasShapes'
import { withUnitInBrackets } from '../wording'
import type { Row } from './csv'

const unlessNaN = (value: number) => (Number.isNaN(value) ? undefined : value)

export function correlationRows({ correlation }: Shapes): Row[] {
  const distances = correlation ? [...middlesOf(correlation, correlation.values)] : []
  return [['Distance (m)', 'g(r)'], ...distances.map((distance, bin) => [distance, correlation!.values[bin]])]
}

export const densityRows = ({ profiles }: Shapes, groups: readonly string[]): Row[] => [
  ['Group', 'Height (m)', 'Density (per m^2)', 'Density standard error (per m^2)'],
  ...profiles.flatMap((profile, group) =>
    Array.from(middlesOf(profile, profile.density), (height, bin) => [
      groups[group],
      height,
      profile.density[bin],
      unlessNaN(profile.errors[bin])
    ])
  )
]

/** The table of what regions measure against time. Its rows take each region's readings, by group. */
export function regionTable(setup: Setup) {
  const groups = groupsOf(setup)
  const columns = regionQuantities(setup).map((measured) => ({
    ...measured,
    ...REGION_MEASURES[measured.quantity]
  }))
  const heads = columns.map((column) =>
    withUnitInBrackets({ ...column, label: fullLabel(column.label, whereAndWhat(setup, column)) })
  )
  const rowOf = (time: number, readings: readonly RegionReading[][]): Row => [
    time,
    ...columns.map((column) =>
      unlessNaN(readings[column.region - 1][groupOf(groups, column)][column.reading])
    )
  ]
  return { header: ['Time (s)', ...heads], rowOf }
}
