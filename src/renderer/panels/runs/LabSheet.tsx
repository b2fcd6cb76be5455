import { ChartScatter } from 'lucide-react'
import { useMemo } from 'react'
import type { SheetChoices } from '../../../experiment/lab/records'
import { getsRowByPlaying } from '../../../experiment/lab/runs'
import { columnLabel, graphAxes, graphColumns, sheetOfRuns, type Sheet } from '../../../experiment/lab/sheet'
import { sheetTable } from '../../../experiment/lab/tables'
import { withUnitInBrackets } from '../../../experiment/wording'
import { LinePlot } from '../../charts/LinePlot'
import { sheetGraph } from '../../charts/graphs'
import { chooseForSheet } from '../../lab/sheetEdits'
import { Button } from '../../ui/Button'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { Select } from '../../ui/Select'
import { useExperiment, useReference, useRunExperiment, useWorkspace } from '../../ui/useWorkspace'
import { ColumnChooser } from './ColumnChooser'
import { SheetTable } from './SheetTable'

const KEEP_FOR_A_ROW = 'In a scene this large, a trial gets its row from Keep run'

export function LabSheet() {
  const workspace = useWorkspace()
  const runs = useExperiment((experiment) => experiment.runs)
  const { balls } = useRunExperiment()
  const choices = useExperiment((experiment) => experiment.sheet)
  const isAutomatic = useExperiment(getsRowByPlaying)
  const reference = useReference()
  const sheet = useMemo(() => sheetOfRuns({ runs, balls, sheet: choices }), [runs, balls, choices])
  const isEmpty = runs.length === 0
  const status = [!isAutomatic && KEEP_FOR_A_ROW, reference !== 'lab' && 'Lab frame']
  const switchGraph = () => {
    const [x, y] = graphAxes(sheet, choices)
    chooseForSheet(workspace, 'change graph', { graph: choices.graph ? undefined : [x.id, y.id] })
  }
  return (
    <>
      <div className="runs-body">
        {isEmpty ? (
          <p className="results-empty">
            {isAutomatic
              ? 'Play, change one thing, and play again. Each trial gets a row here.'
              : `${KEEP_FOR_A_ROW}.`}
          </p>
        ) : (
          <SheetTable runs={runs} sheet={sheet} graphed={choices.graph ? graphAxes(sheet, choices) : []} />
        )}
        {choices.graph && !isEmpty && <SheetGraph sheet={sheet} choices={choices} />}
      </div>
      <footer>
        <p>{!isEmpty && status.filter(Boolean).join(' · ')}</p>
        <ColumnChooser choices={choices} trials={sheet.rows.map(({ trial }) => trial)} isDisabled={isEmpty} />
        <Button
          label="Graph"
          icon={ChartScatter}
          tooltip="Plot one column against another"
          pressed={choices.graph !== undefined}
          isDisabled={isEmpty}
          onPress={switchGraph}
        />
        <CopyTableButton rows={() => sheetTable(sheet)} isDisabled={isEmpty} />
      </footer>
    </>
  )
}

function SheetGraph({ sheet, choices }: { sheet: Sheet; choices: SheetChoices }) {
  const workspace = useWorkspace()
  const { title, drawing } = sheetGraph(sheet, choices)
  const [x, y] = graphAxes(sheet, choices)
  const options = graphColumns(sheet).map((column) => {
    const unit = column.id === y.id ? drawing.y.unit : column.unit
    return { value: column.id, label: withUnitInBrackets({ label: columnLabel(column), unit }) }
  })
  const choose = (...graph: [string, string]) => chooseForSheet(workspace, 'change graph', { graph })
  return (
    <section className="runs-graph" aria-label="Graph">
      <header>
        <Select label="Plot" options={options} value={y.id} onChange={(id) => choose(x.id, id)} />
        <Select label="against" options={options} value={x.id} onChange={(id) => choose(id, y.id)} />
      </header>
      <LinePlot label={title} drawing={drawing} />
    </section>
  )
}
