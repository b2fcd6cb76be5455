import { RotateCcw } from 'lucide-react'
import type { Setup } from '../../../experiment/experiment'
import { REGION_MEASURES } from '../../../experiment/quantities/region'
import type { GasValues } from '../../../experiment/recording/lines/gasLines'
import { labelIn } from '../../../experiment/shownUnits'
import type { Row } from '../../../experiment/tables/csv'
import { GAS_QUANTITIES, namedRegions, predictions } from '../../../experiment/tables/statistics'
import { withUnitInBrackets } from '../../../experiment/wording'
import type { Statistics } from '../../run/protocol'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/Checkbox'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { FigureTable } from '../../ui/Figures'
import { useRoom } from '../../ui/useRoom'
import { formatShort } from '../../numbers/formatNumber'
import { estimateFormat } from '../../numbers/estimateFormat'
import { unsureNote } from '../../numbers/unsure'
import { useDigits, useRunExperiment, useStore, useWorkspace, useWriteTime } from '../../ui/useWorkspace'
import type { ShownGroup } from './StatisticsPlot'

const HINTS: Record<keyof GasValues, string> = {
  temperature: 'The mean kinetic energy of a ball',
  pressure:
    'From the hits on the arena’s sides, or from the virial in an arena that wraps around. Under gravity, with a moving wall, or where a wall shuts the gas off from a side, only a region has one.',
  compressibility: 'The pressure against an ideal gas’s',
  frequency: 'How often one ball hits another',
  freePath: 'How far a ball goes between those hits',
  diffusion:
    'D, where the mean squared displacement grows as 4Dt. It needs a gas that is many free paths wide.',
  count: REGION_MEASURES.count.about,
  area: REGION_MEASURES.area.about
}

/** In pixels: the bottom panel with the two rows that a region adds. */
const WITH_REGIONS = 305

interface Column {
  readonly title: string
  readonly values: GasValues
  readonly measured?: boolean
}

interface Props {
  statistics: Statistics
  groups: readonly ShownGroup[]
  hasKinds: boolean
}

export function AveragesTable({ statistics, groups, hasKinds }: Props) {
  const digits = useDigits()
  const workspace = useWorkspace()
  const { from, to, theory } = statistics
  const writeTime = useWriteTime()
  const { byKind = false } = useStore(workspace.app.watching)
  const experiment = useRunExperiment()
  const columns = columnsOf(statistics, groups, experiment)
  useRoom(statistics.regions.length > 0 ? WITH_REGIONS : 0)
  const settle = experiment.averages?.settle ?? 0
  const settling =
    from === 0 && to < settle ? ` They restart at ${writeTime(settle)}, the settling time.` : ''
  const rows = quantitiesOf(columns).map(({ name, label, unit: siUnit }) => {
    const estimates = columns.map(({ values }) => values[name])
    const { unit, format } = estimateFormat(digits, estimates, siUnit)
    const cells = estimates.map((estimate, at) => {
      const text = estimate && format(estimate)
      return columns[at].measured ? <b>{text ?? '—'}</b> : text
    })
    return { label: withUnitInBrackets({ label: labelIn(label, unit), unit }), cells, hint: HINTS[name] }
  })
  return (
    <section
      className="averages"
      aria-label="Averages"
      data-wide={columns.filter(({ measured }) => measured).length > 2 || undefined}
    >
      <div tabIndex={0} role="group" aria-label="Table of averages">
        <FigureTable
          label="Averages"
          corner={theory && `Area fraction ${formatShort(theory.areaFraction)}`}
          headings={columns.map(({ title }) => title)}
          rows={rows}
        />
        <p>
          {to > from
            ? `Averaged from ${writeTime(from)} to ${writeTime(to)}, ± one standard error${unsureNote(columns)}.${settling}`
            : 'Play to gather averages.'}
        </p>
      </div>
      <footer>
        {hasKinds && (
          <Checkbox
            label="By kind"
            checked={byKind}
            onChange={(on) => workspace.app.watching.set({ byKind: on })}
          />
        )}
        <Button
          label="Restart averages"
          icon={RotateCcw}
          tooltip="Average from the playhead on"
          onPress={() => workspace.statistics.set({ from: workspace.results.state.time })}
        />
        <CopyTableButton rows={() => toRows(columns)} iconOnly />
      </footer>
    </section>
  )
}

/** Only a region has a count and an area. Those take the room of any rows that are blank. */
function quantitiesOf(columns: readonly Column[]) {
  const filled = GAS_QUANTITIES.filter(({ name }) => columns.some(({ values }) => values[name]))
  const isOfRegion = ({ name }: { name: string }) => name === 'count' || name === 'area'
  return filled.some(isOfRegion) ? filled : GAS_QUANTITIES.filter((quantity) => !isOfRegion(quantity))
}

function columnsOf(statistics: Statistics, groups: readonly ShownGroup[], setup: Setup): Column[] {
  const { averages, theory } = statistics
  const regions = namedRegions(statistics, setup).map(({ name, values }) => ({
    title: name,
    values,
    measured: true
  }))
  if (groups.length > 1)
    return groups.map(({ name, index }) => ({ title: name, values: averages[index], measured: true }))
  return [
    { title: regions.length > 0 ? 'All balls' : 'Measured', values: averages[0], measured: true },
    ...regions,
    ...predictions(regions.length > 0 ? undefined : theory).map(({ name, values }) => ({
      title: name,
      values
    }))
  ]
}

const toRows = (columns: readonly Column[]): Row[] => [
  ['Quantity', ...columns.flatMap(({ title, measured }) => (measured ? [title, 'Standard error'] : [title]))],
  ...quantitiesOf(columns).map(({ name, label, unit }) => [
    withUnitInBrackets({ label, unit }),
    ...columns.flatMap(({ values, measured }) => {
      const { value = '', error = '' } = values[name] ?? {}
      return measured ? [value, error] : [value]
    })
  ])
]
