import { exponential } from '../../physics/elementary'
import type { GasTheory, Prediction } from '../../physics/measure/gasTheory'
import type { SpeedDistribution } from '../../physics/measure/speedDistribution'
import type { Setup } from '../experiment'
import { regionName } from '../gas/regions'
import { REGION_MEASURES } from '../quantities/region'
import { groupsOf, type GasRecord, type GasValues } from '../recording/lines/gasLines'
import { withUnitInBrackets } from '../wording'
import type { Row } from './csv'
import { KT } from '../shownUnits'

export const GAS_QUANTITIES: readonly { name: keyof GasValues; label: string; unit: string }[] = [
  { name: 'temperature', label: 'Temperature, kT', unit: KT },
  { name: 'pressure', label: 'Pressure', unit: 'N/m' },
  { name: 'compressibility', label: 'Z = PA/NkT', unit: '' },
  { name: 'frequency', label: 'Collision rate', unit: '1/s' },
  { name: 'freePath', label: 'Mean free path', unit: 'm' },
  { name: 'diffusion', label: 'Diffusion, D', unit: 'm²/s' },
  { name: 'count', ...REGION_MEASURES.count },
  { name: 'area', ...REGION_MEASURES.area }
]

interface NamedAverages {
  readonly name: string
  readonly values: GasValues
}

/** What theory says of all the balls, where it has anything to say. */
export function predictions(theory: GasTheory | undefined): NamedAverages[] {
  const predicted = (name: string, prediction: Prediction = {}) => {
    const entries = Object.entries(prediction).map(([quantity, value]) => [quantity, { value }])
    return entries.length > 0 ? [{ name, values: Object.fromEntries(entries) }] : []
  }
  return [...predicted('Hard discs', theory?.hardDiscs), ...predicted('Ideal', theory?.ideal)]
}

export const namedRegions = ({ regions }: GasRecord, setup: Setup): NamedAverages[] =>
  regions.map((values, index) => ({ name: regionName(setup, index), values }))

export const namedAverages = (
  gas: GasRecord & { theory: GasTheory | undefined },
  setup: Setup
): NamedAverages[] => [
  ...groupsOf(setup).map(({ name }, group) => ({ name, values: gas.averages[group] })),
  ...namedRegions(gas, setup),
  ...predictions(gas.theory).map(({ name, values }) => ({ name: `${name} (theory)`, values }))
]

export function averageRows({ from, to }: GasRecord, averages: readonly NamedAverages[]): Row[] {
  const heads = GAS_QUANTITIES.flatMap(({ label, unit }) =>
    [label, `${label} standard error`].map((head) => withUnitInBrackets({ label: head, unit }))
  )
  const cellsOf = (values: GasValues) =>
    GAS_QUANTITIES.flatMap(({ name }) => [values[name]?.value, values[name]?.error])
  return [
    ['Group', 'From (s)', 'To (s)', ...heads],
    ...averages.map(({ name, values }) => [name, from, to, ...cellsOf(values)])
  ]
}

/** A row for each bin of each group's histogram. */
export function speedRows(
  time: number,
  speeds: readonly SpeedDistribution[],
  groups: readonly string[]
): Row[] {
  const rows = speeds.flatMap(({ density, binWidth, temperature, masses }, group) => {
    // In two dimensions, a share exp(−mv²/2kT) of Maxwell and Boltzmann's balls are faster than v.
    const fasterThan = (speed: number) =>
      masses.reduce((sum, mass) => sum + exponential((-mass * speed * speed) / (2 * temperature)), 0) /
      masses.length
    return Array.from(density, (measured, bin) => {
      const [slowest, fastest] = [bin * binWidth, (bin + 1) * binWidth]
      const expected = temperature > 0 ? (fasterThan(slowest) - fasterThan(fastest)) / binWidth : undefined
      return [groups[group], time, slowest, fastest, measured, expected]
    })
  })
  const density = ['Share of balls (per m/s)', 'Maxwell-Boltzmann (per m/s)']
  return [['Group', 'Time (s)', 'Speed from (m/s)', 'Speed to (m/s)', ...density], ...rows]
}

export const displacementHeader = (groups: readonly string[]): Row => [
  'Time (s)',
  ...groups.map((group) => `${group} mean squared displacement (m^2)`)
]
