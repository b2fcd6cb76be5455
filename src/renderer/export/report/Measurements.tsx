import { choiceOf, fitOf } from '../../../experiment/measured/compare'
import {
  describeFit,
  describeStretches,
  FIT_HEADINGS,
  timeIn
} from '../../../experiment/measured/describeFit'
import type { Fit } from '../../../experiment/measured/fit/fitCollision'
import { rangeOf } from '../../../experiment/measured/fit/noise'
import type { Measured } from '../../../experiment/measured/measured'
import { rowsOf } from '../../../experiment/measured/motion'
import { formatCount, withRealMinus, withUnitInBrackets } from '../../../experiment/wording'
import { decimalsFor } from '../../numbers/formatNumber'
import { fitDrawings, rangeRound } from '../../panels/measured/fitDrawings'
import { PlotFigure } from './Figure'
import { Table, textColumn } from './Table'

/** About half a page. */
const MOST_POINTS = 25

export function Measurements({ measured }: { measured: Measured }) {
  const { source, start } = measured
  const outcome = fitOf(measured)
  const choice = choiceOf(measured)
  const view = { ...choice, motion: measured, passages: outcome.passages, unit: 'm' }
  const { positions, residuals } = fitDrawings({ ...view, range: rangeRound(measured, choice.stretches) })
  return (
    <section>
      <h2>Measurements</h2>
      <p className="report-aside">
        From {source}. {describeStretches(measured)} The simulation starts at {timeIn(measured, start)} s of
        the measurements.
      </p>
      {'fit' in outcome ? <FitTables fit={outcome.fit} /> : <p>{outcome.flaw.message}</p>}
      <PlotFigure
        plot={{
          label: 'Measured position against time',
          drawing: positions,
          remark: 'The lines are the fit.'
        }}
      />
      <PlotFigure
        plot={{ label: 'Residual against time', drawing: residuals, remark: 'Measured less fitted.' }}
        height={100}
      />
      <Points measured={measured} />
    </section>
  )
}

function FitTables({ fit }: { fit: Fit }) {
  const { facts, rows, verdict } = describeFit(fit)
  return (
    <>
      <p>{facts.map(([label, text]) => `${label}: ${text}.`).join(' ')}</p>
      <Table
        caption="At the collision, ± one standard error."
        columns={[
          textColumn('Quantity', rows.map(withUnitInBrackets)),
          ...FIT_HEADINGS.map((title, at) => ({ title, cells: rows.map(({ cells }) => cells[at]) }))
        ]}
      />
      <p>{[verdict, ...fit.remarks].join(' ')}</p>
    </>
  )
}

function Points({ measured: { times, bodies, before, after } }: { measured: Measured }) {
  const [first, end] = rowsOf(times, [before[0], after[1]])
  const stride = Math.ceil((end - first) / MOST_POINTS)
  const rows = Array.from({ length: Math.ceil((end - first) / stride) || 0 }, (_, at) => first + at * stride)
  const places = decimalsFor(Math.max(...bodies.flatMap(({ axes }) => axes.map(rangeOf))) / 10 || 1)
  const column = (title: string, unit: string, values: Float64Array, decimals = places) => ({
    ...{ title, unit },
    cells: rows.map((row) => (Number.isNaN(values[row]) ? '' : withRealMinus(values[row].toFixed(decimals))))
  })
  const which = stride > 1 ? `One row in ${stride}` : 'The rows'
  return (
    <Table
      caption={`${which} of the part that was fitted. The experiment’s file has all ${formatCount(times.length)} rows.`}
      columns={[
        column('Time', 's', times, decimalsFor((after[1] - before[0]) / 10)),
        ...bodies.map(({ name, axes }) =>
          axes.map((values, axis) => column(`${name} ${'xy'[axis]}`, 'm', values))
        )
      ]}
    />
  )
}
