import type { Picture } from '../../canvas/picture'
import { timeAxis } from '../../numbers/axes'
import type { Plot } from '../../charts/plotsOnShow'
import { energyRows, ledgerFormat, momentumRows } from '../../panels/plots/ledgerRows'
import { traitsOf } from '../../../experiment/traits'
import { formatShort } from '../../numbers/formatNumber'
import { useDigits } from '../../ui/useWorkspace'
import type { Findings } from '../worker/findings'
import { Figure, PlotFigure } from './Figure'
import { wholeScene } from './scenes'
import { Table, textColumn, type Column } from './Table'

/** After more collisions than this, only a picture of the end shows what became of the balls. */
const TOLD_BY_CLOSE_UPS = 6

interface Props {
  view: Picture
  findings: Findings
  plots: readonly Plot[]
}

export function Results({ view, findings, plots }: Props) {
  const digits = useDigits()
  const { end, totals, noise, last } = findings
  const traits = traitsOf(view.experiment)
  const { unit, unitSize } = timeAxis(end || 1)
  const endTime = `${formatShort(end / unitSize, 4)} ${unit}`

  function account(title: string, siUnit: string, rowsOf: typeof energyRows, noise: number): Column[] {
    // A line that is only there once it has a value must stand in both columns.
    const lines = rowsOf(totals.end, traits, noise)
    const everyLine = rowsOf(totals.start, traits, -1)
    const atStart = lines.map(({ label }) => everyLine.find((row) => row.label === label)!)
    const { unit, cell } = ledgerFormat(digits, [...lines, ...atStart], noise, siUnit)
    return [
      { ...textColumn(title, lines, ({ label }) => label), unit },
      { title: 'At the start', cells: atStart.map(cell) },
      { title: `At ${endTime}`, cells: lines.map(cell) }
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
      {(findings.studied.length === 0 || findings.collisionCount > TOLD_BY_CLOSE_UPS) && (
        <Figure picture={wholeScene(view, last)}>The scene at {endTime}.</Figure>
      )}
    </section>
  )
}
