import type { Experiment, Setup } from '../../../experiment/experiment'
import { differences } from '../../../experiment/lab/differences'
import type { Sweep } from '../../../experiment/lab/records'
import { unseal } from '../../../experiment/lab/sealed'
import { columnLabel, partiesOf, type Sheet } from '../../../experiment/lab/sheet'
import { describeLimits, reasonsByValue, sweepTitle } from '../../../experiment/lab/tables'
import { sheetGraph, sweepGraph, type Graph } from '../../lab/graphs'
import { overlaidEnd } from '../../lab/overlays'
import type { Entry } from '../../lab/entries'
import { runDrawing } from '../../panels/plots/runDrawing'
import { formatShort } from '../../ui/numbers/formatNumber'
import { joinRemarks } from '../pictures'
import type { Findings } from '../worker/findings'
import { PlotFigure } from './Figure'
import { textColumn } from './Table'
import { columnsOf, MOST_ROWS, WideTable } from './WideTable'

/** The Runs tab's rows, with the trials that were not kept. */
export interface Trials {
  readonly entries: readonly Entry[]
  readonly sheet: Sheet
}

/** More kept runs than this could not be told apart in one plot. */
const MOST_OVERLAID = 12
/** A table of two columns and up to this many rows stands beside its graph. */
const MOST_BESIDE = 25
const BESIDE_A_TABLE = { width: 440, height: 220 }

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

const GraphFigure = ({ graph, ...size }: { graph: Graph; width?: number; height?: number }) => (
  <PlotFigure plot={{ label: graph.title, drawing: graph.drawing }} {...size} />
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
  const keys = sheet.columns.map(({ label, unit, differed }) => [label, unit, differed].join())
  const quantities = [...new Set(keys)].map((key) => sheet.columns.filter((_, at) => keys[at] === key))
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
        groups={[
          [textColumn('Collision', parties)],
          ...quantities.map((each) => columnsOf(each, each[0].differed))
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
            plot={{
              label,
              drawing,
              remark: plot === 'energy' ? remark : 'The same runs. Lines that agree lie on one another.'
            }}
          />
        )
      })}
    </section>
  )
}

export function SweepSection({ experiment, sweep }: { experiment: Experiment; sweep: Sweep }) {
  const { varied, results, gaps, setup } = sweep
  const reasons = reasonsByValue(gaps)
  const notes = varied.values.slice(0, MOST_ROWS).map((value) => reasons.get(value))
  const groups = [
    ...results.map((result) => columnsOf([result], false)),
    ...(notes.some(Boolean) ? [[textColumn('Note', notes)]] : [])
  ]
  const isNarrow = groups.length === 1 && varied.values.length <= MOST_BESIDE
  return (
    <section data-short={isNarrow}>
      <h2>Sweep: {sweepTitle(sweep)}</h2>
      <p className="report-aside">{describeSetup(experiment, setup, [{ id: varied.quantity }])}</p>
      <div className={isNarrow ? 'report-beside' : undefined}>
        <GraphFigure graph={sweepGraph(sweep)} {...(isNarrow && BESIDE_A_TABLE)} />
        <WideTable
          whole={{
            count: varied.values.length,
            of: 'values',
            where: 'The graph and the CSV export have them all.'
          }}
          first={columnsOf([varied], true)[0]}
          groups={groups}
        />
      </div>
    </section>
  )
}
