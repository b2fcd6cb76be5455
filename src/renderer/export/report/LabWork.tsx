import type { Experiment, Setup } from '../../../experiment/experiment'
import { differences } from '../../../experiment/lab/differences'
import type { Sweep } from '../../../experiment/lab/records'
import { unseal } from '../../../experiment/lab/sealed'
import { columnLabel, partiesOf, type Sheet } from '../../../experiment/lab/sheet'
import { describeLimits, sweepTitle } from '../../../experiment/lab/tables'
import { overlaidEnd, sheetGraph, sweepGraph, type Graph } from '../../lab/graphs'
import type { Entry } from '../../lab/trials'
import { runDrawing } from '../../panels/run/runDrawing'
import { cellFormat } from '../../panels/runs/cellFormat'
import { formatShort } from '../../ui/formatNumber'
import { joinRemarks } from '../pictures'
import type { Findings } from '../worker/findings'
import { PlotFigure } from './Figure'
import { Table, textColumn, type Column, type TableProps } from './Table'

/** The Runs tab's rows, with the trials that were not kept. */
export interface Trials {
  readonly entries: readonly Entry[]
  readonly sheet: Sheet
}

const MOST_ROWS = 60
/** More kept runs than this could not be told apart in one plot. */
const MOST_OVERLAID = 12
const COLUMNS_ACROSS = 6

type Value = number | string | null | undefined

function column(title: string, siUnit: string, values: readonly Value[], areSettings: boolean): Column {
  const { unit, format } = cellFormat(values, siUnit, areSettings)
  return { title, unit, cells: values.slice(0, MOST_ROWS).map(format) }
}

/** A table too wide for the page goes on below, in parts of about one width that each begin with `first`. */
function WideTable({
  first,
  columns,
  ...rest
}: { first: Column; columns: Column[] } & Omit<TableProps, 'columns'>) {
  const length = Math.ceil(columns.length / COLUMNS_ACROSS) || 1
  const each = Math.ceil(columns.length / length)
  return Array.from({ length }, (_, part) => (
    <Table
      key={part}
      columns={[first, ...columns.slice(part * each, (part + 1) * each)]}
      whole={rest.whole}
      caption={part === 0 ? rest.caption : undefined}
    />
  ))
}

/** The report's set-up is the present one, which earlier work need not share. */
function describeSetup(present: Setup, other: Setup, tabulated: readonly { id: string }[]): string {
  const changes = differences([present, other])
    .filter(({ id }) => !tabulated.some((shown) => shown.id === id))
    .map(({ values: [, value], unit, ...names }) => {
      const text = typeof value === 'number' ? `${formatShort(value, 6)} ${unit}`.trim() : value
      return `${columnLabel(names)}: ${text?.startsWith('layout') ? 'another layout' : (text ?? 'none')}`
    })
  return changes.length > 0
    ? `Unlike the set-up above: ${changes.join('; ')}.`
    : 'All else is as in the set-up above.'
}

const GraphFigure = ({ graph }: { graph: Graph }) => (
  <PlotFigure plot={{ label: graph.title, drawing: graph.drawing }} />
)

interface RunsProps {
  experiment: Experiment
  trials: Trials
  findings: Findings
}

export function Runs({
  experiment,
  trials: { entries, sheet },
  findings: { noise, suitedSpeed }
}: RunsProps) {
  const source = { experiment, noise, suitedSpeed, choice: undefined, series: undefined, errors: undefined }
  const rows = sheet.rows.slice(0, MOST_ROWS)
  const parties = rows.map(({ collision }) =>
    collision ? `${collision.number}: ${partiesOf(collision)}` : 'None'
  )
  const differed = sheet.columns.filter(({ differed }) => differed)
  const kept = experiment.runs.slice(0, MOST_OVERLAID).map((run) => ({ ...run, plotted: true }))
  const remark = joinRemarks(
    kept.length < experiment.runs.length
      ? `The first ${kept.length} of ${experiment.runs.length} kept runs.`
      : 'The kept runs.',
    ...kept.map(
      ({ name, record }) => describeLimits(unseal(record)) && `${name}: ${describeLimits(unseal(record))}`
    )
  )
  return (
    <section>
      <h2>Runs</h2>
      <WideTable
        caption={`Each row reads one collision of its run. ${describeSetup(experiment, entries[0].setup, differed)}`}
        whole={{ count: sheet.rows.length, of: 'runs', where: 'The CSV export has them all.' }}
        first={textColumn(
          'Run',
          rows.map(({ name }) => name)
        )}
        columns={[
          ...sheet.columns.map((each) => column(columnLabel(each), each.unit, each.values, each.differed)),
          textColumn('Collision', parties)
        ]}
      />
      {experiment.sheet.graph && <GraphFigure graph={sheetGraph(sheet, experiment.sheet)} />}
      {(['energy', 'momentum'] as const).map((plot) => {
        const { drawing } = runDrawing(plot, {
          ...source,
          runs: kept,
          span: overlaidEnd(kept) || suitedSpeed
        })
        if (drawing.curves.length === 0) return null
        const label = `${plot === 'energy' ? 'Kinetic energy' : 'Momentum'} against time`
        return (
          <PlotFigure
            key={plot}
            plot={{ label, drawing, remark: plot === 'energy' ? remark : 'The same runs.' }}
          />
        )
      })}
    </section>
  )
}

export function SweepSection({ experiment, sweep }: { experiment: Experiment; sweep: Sweep }) {
  const { varied, results, gaps, setup } = sweep
  const reasons = new Map(gaps.map(({ value, reason }) => [value, reason]))
  const notes = varied.values.slice(0, MOST_ROWS).map((value) => reasons.get(value))
  return (
    <section>
      <h2>Sweep: {sweepTitle(sweep)}</h2>
      <GraphFigure graph={sweepGraph(sweep)} />
      <WideTable
        caption={describeSetup(experiment, setup, [{ id: varied.quantity }])}
        whole={{
          count: varied.values.length,
          of: 'values',
          where: 'The graph and the CSV export have them all.'
        }}
        first={column(varied.label, varied.unit, varied.values, true)}
        columns={[
          ...results.map(({ label, unit, values }) => column(label, unit, values, false)),
          ...(notes.some(Boolean) ? [textColumn('Note', notes)] : [])
        ]}
      />
    </section>
  )
}
