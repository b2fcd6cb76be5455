import type { Analysis, Column, Table } from '../../../experiment/analysis/analysis'
import { withChoices, type Place } from '../../../experiment/analysis/edits'
import { graphColumns } from '../../../experiment/analysis/graphAxes'
import { columnLabel } from '../../../experiment/lab/sheet'
import { withUnitInBrackets } from '../../../experiment/wording'
import { LinePlot } from '../../charts/LinePlot'
import type { Plot } from '../../charts/plotsOnShow'
import { SearchSelect } from '../../ui/SearchSelect'
import { useUnits, useWorkspace } from '../../ui/useWorkspace'

interface Props {
  table: Table
  place: Place
  analysis: Analysis
  axes: readonly Column[]
  plot: Plot
}

/** The graph of the lab sheet or of a sweep, under the two lists that choose its columns. */
export function TableGraph({ table, place, analysis, axes: [x, y], plot }: Props) {
  const { document } = useWorkspace()
  const units = useUnits()
  const options = graphColumns(table).map((column) => {
    const unit = column.id === y.id ? plot.drawing.y.unit.trim() : units.of(column.unit).unit
    return { id: column.id, label: withUnitInBrackets({ label: columnLabel(column), unit }) }
  })
  // Once it has been worked on, it no longer follows the table.
  const choose = (change: Analysis) =>
    document.commit('change graph', (e) => withChoices(e, place, { graph: [x.id, y.id], ...change }))
  return (
    <section className="runs-graph" aria-label="Graph">
      <header className="row">
        <SearchSelect
          label="Plot"
          options={options}
          value={y.id}
          onChange={(id) => choose({ graph: [x.id, id] })}
        />
        <SearchSelect
          label="against"
          options={options}
          value={x.id}
          onChange={(id) => choose({ graph: [id, y.id], range: undefined })}
        />
      </header>
      <LinePlot {...plot} choices={analysis} onChoose={(change) => choose({ ...change, line: undefined })} />
    </section>
  )
}
