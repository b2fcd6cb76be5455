import type { Experiment, Setup } from '../../../experiment/experiment'
import { differences } from '../../../experiment/lab/differences'
import { lanesOf } from '../../../experiment/lab/lanes'
import type { LabRun, Sweep } from '../../../experiment/lab/records'
import { isKept, isRunOf, nextName } from '../../../experiment/lab/runs'
import { unseal } from '../../../experiment/lab/sealed'
import { columnLabel, partiesOf, rowName, sheetOfRuns } from '../../../experiment/lab/sheet'
import { sweepSheet } from '../../../experiment/lab/sweepSheet'
import { describeLimits, reasonsByValue, sweepTitle } from '../../../experiment/lab/tables'
import { indexById } from '../../../experiment/setup/ids'
import { joinRemarks } from '../../../experiment/wording'
import { sheetGraph, sweepGraph } from '../../charts/graphs'
import { overlayDrawing } from '../../charts/overlays'
import { formatShort } from '../../numbers/formatNumber'
import { useDigits } from '../../ui/useWorkspace'
import { PlotFigure } from './Figure'
import { describeAdded, groupsOf, MOST_ROWS } from './quantityColumns'
import { Table, textColumn } from './Table'
import { unitsOf } from '../../../experiment/shownUnits'

/** More kept runs than this could not be told apart in one plot. */
const MOST_OVERLAID = 12
/** A table of two columns and up to this many rows stands beside its graph. */
const MOST_BESIDE = 25
const BESIDE_A_TABLE = { width: 440, height: 220 }

/** The report's set-up is the present one, which earlier work need not share. */
function describeSetup(present: Experiment, other: Setup, tabulated: readonly { id: string }[]): string {
  const changes = differences([present, other])
    .filter(({ id }) => !tabulated.some((shown) => shown.id === id))
    .map(({ values: [, value], ...names }) => {
      const { unit, show } = unitsOf(present).of(names.unit, names.id.endsWith('.y'))
      const text = typeof value === 'number' ? `${formatShort(show(value), 6)} ${unit}`.trim() : value
      return `${columnLabel(names)}: ${text?.startsWith('layout') ? 'another layout' : (text ?? 'none')}`
    })
  return changes.length > 0
    ? `Unlike the set-up above: ${changes.join('; ')}.`
    : 'All else is as in the set-up above.'
}

/** A lone row of the present set-up, as Play left it, would only repeat the report's collisions. */
export const hasRunsToReport = (experiment: Experiment): boolean =>
  experiment.runs.some(
    (run, _, runs) =>
      runs.length > 1 ||
      experiment.sheet.added ||
      run.typed ||
      lanesOf(experiment) ||
      isKept(run) ||
      run.name !== nextName([]) ||
      !isRunOf(run, experiment)
  )

export function Runs({ experiment }: { experiment: Experiment }) {
  const digits = useDigits()
  const sheet = sheetOfRuns(experiment, digits.units.ySign)
  const rows = sheet.rows.slice(0, MOST_ROWS)
  const parties = rows.map(({ collision }) =>
    collision ? `${collision.number}: ${partiesOf(collision)}` : 'None'
  )
  const differed = sheet.columns.filter(({ differed }) => differed)
  const { setup } = sheet.rows[0].trial
  return (
    <section>
      <h2>Runs</h2>
      <Table
        caption={`Each row reads one collision of its run. ${describeSetup(experiment, setup, differed)} ${describeAdded(sheet)}`}
        whole={{ count: sheet.rows.length, of: 'runs', where: 'The CSV export has them all.' }}
        columns={[
          textColumn('Run', rows.map(rowName)),
          textColumn('Collision', parties),
          ...groupsOf(digits, sheet.columns)
        ]}
      />
      {experiment.sheet.graph && (
        <PlotFigure plot={sheetGraph(sheet, experiment.sheet, digits.units)} choices={experiment.sheet} />
      )}
      {experiment.runs.some(isKept) && <Overlays runs={experiment.runs.filter(isKept)} />}
    </section>
  )
}

function Overlays({ runs }: { runs: readonly LabRun[] }) {
  const { units } = useDigits()
  const kept = runs.slice(0, MOST_OVERLAID).map((run) => ({ ...run, plotted: true }))
  const remark = joinRemarks(
    kept.length < runs.length ? `The first ${kept.length} of ${runs.length} kept runs.` : 'The kept runs.',
    ...kept.map(
      ({ name, record }) => describeLimits(unseal(record)) && `${name}: ${describeLimits(unseal(record))}`
    )
  )
  const plots = [
    {
      label: 'Kinetic energy against time',
      drawing: overlayDrawing('energy', kept, units),
      remark
    },
    {
      label: 'Momentum against time',
      drawing: overlayDrawing('momentum', kept, units),
      remark: 'The same runs. Lines that agree lie on one another.'
    }
  ]
  return plots.map(
    (plot) => plot.drawing.curves.length > 0 && <PlotFigure key={plot.label} plot={plot} choices={{}} />
  )
}

export function SweepSection({ experiment, sweep }: { experiment: Experiment; sweep: Sweep }) {
  const digits = useDigits()
  const { varied, gaps, setup, analysis = {} } = sweep
  const table = sweepSheet(sweep, digits.units.ySign)
  // A sweep's headings have the names that its balls had then.
  const indexOf = indexById(setup.balls)
  const balls = experiment.balls.map((ball) => ({
    ...ball,
    name: setup.balls[indexOf(ball.id)]?.name ?? ball.name
  }))
  const then = { ...experiment, balls }
  const reasons = reasonsByValue(gaps)
  const notes = varied.values.slice(0, MOST_ROWS).map((value) => reasons.get(value))
  const groups = [
    ...groupsOf(digits, table.columns),
    ...(notes.some(Boolean) ? [[textColumn('Note', notes)]] : [])
  ]
  const isNarrow = groups.length === 2 && !analysis.fit && varied.values.length <= MOST_BESIDE
  return (
    <section data-short={isNarrow}>
      <h2>Sweep: {sweepTitle(sweep)}</h2>
      <p className="report-aside">
        {describeSetup(then, setup, [{ id: varied.quantity }])} {describeAdded(table)}
      </p>
      <div className={isNarrow ? 'report-beside' : undefined}>
        <PlotFigure
          plot={sweepGraph(table, analysis, digits.units)}
          choices={analysis}
          {...(isNarrow && BESIDE_A_TABLE)}
        />
        <Table
          whole={{
            count: varied.values.length,
            of: 'values',
            where: 'The graph and the CSV export have them all.'
          }}
          columns={groups}
        />
      </div>
    </section>
  )
}
