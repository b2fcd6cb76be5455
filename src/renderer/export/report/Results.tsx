import type { Picture } from '../../canvas/picture'
import type { Plot } from '../../charts/plotsOnShow'
import { formatTime } from '../../panels/run/formatTime'
import { energyRows, momentumRows } from '../../panels/run/Ledger'
import { traitsOf } from '../../panels/run/sceneTraits'
import type { Findings } from '../worker/findings'
import { Figure, PlotFigure } from './Figure'
import { wholeScene } from './scenes'
import { resultColumn, Table, textColumn, type Column } from './Table'

interface Props {
  view: Picture
  findings: Findings
  plots: readonly Plot[]
}

export function Results({ view, findings, plots }: Props) {
  const { end, suitedSpeed, totals, noise, last } = findings
  const traits = traitsOf(view.experiment)
  const endTime = formatTime(end, suitedSpeed)

  function account(title: string, unit: string, rowsOf: typeof energyRows, noise: number): Column[] {
    // A line that is only there once it has a value must stand in both columns.
    const lines = rowsOf(totals.end, traits, noise).filter((row) => !!row)
    const first = rowsOf(totals.start, traits, -1).filter((row) => !!row)
    const atStart = lines.map(({ label }) => first.find((row) => row.label === label)!.values)
    const both = resultColumn('', unit, [...atStart, ...lines.map(({ values }) => values)], noise)
    return [
      {
        ...textColumn(
          title,
          lines.map(({ label }) => label)
        ),
        unit: both.unit
      },
      { title: 'At the start', cells: both.cells.slice(0, lines.length) },
      { title: `At ${endTime}`, cells: both.cells.slice(lines.length) }
    ]
  }

  return (
    <section>
      <h2>The run, from 0 to {endTime}</h2>
      {plots.map((plot) => (
        <PlotFigure key={plot.label} plot={plot} />
      ))}
      <div className="report-ledger">
        <Table columns={account('Energy', 'J', energyRows, noise.energy)} />
        <Table
          columns={account(
            traits.track ? 'Momentum' : 'Momentum x, y',
            'kg·m/s',
            momentumRows,
            noise.momentum
          )}
        />
      </div>
      {findings.studied.length === 0 && (
        <Figure picture={wholeScene(view, last)}>The scene at {endTime}.</Figure>
      )}
    </section>
  )
}
