import { ChartScatter, History } from 'lucide-react'
import { useMemo } from 'react'
import { useStore } from 'zustand'
import type { SheetChoices } from '../../../experiment/lab/records'
import {
  columnLabel,
  graphAxes,
  graphColumns,
  isOnTrack,
  sheetOf,
  type Sheet
} from '../../../experiment/lab/sheet'
import { sheetTable } from '../../../experiment/lab/tables'
import { withUnitInBrackets } from '../../../experiment/wording'
import { LinePlot } from '../../charts/LinePlot'
import { sheetGraph } from '../../lab/graphs'
import { adoptEarlierTrials, chooseForSheet } from '../../lab/sheetEdits'
import { entriesOf } from '../../lab/entries'
import { earlierTrials, trialStore } from '../../lab/trialStore'
import { referenceStore } from '../../run/reference'
import { documentStore } from '../../state/document'
import { Button } from '../../ui/Button'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { Select } from '../../ui/Select'
import { themeStore } from '../../ui/theme'
import { useExperiment } from '../../ui/useExperiment'
import { ColumnChooser } from './ColumnChooser'
import { SheetTable } from './SheetTable'

export function LabSheet() {
  const runs = useExperiment((experiment) => experiment.runs)
  const choices = useExperiment((experiment) => experiment.sheet)
  const opened = useStore(documentStore, (state) => state.opened)
  const { trials } = useStore(trialStore)
  const { reference } = useStore(referenceStore)
  const entries = useMemo(() => entriesOf(runs, trials, opened), [runs, trials, opened])
  const sheet = useMemo(() => sheetOf(entries, choices), [entries, choices])
  const earlier = earlierTrials(trials, opened).length
  const unkept = entries.filter(({ kept }) => !kept).length
  const isEmpty = entries.length === 0
  const status = [
    unkept > 0 && `${unkept} not kept in the file`,
    !isEmpty && reference !== 'lab' && 'Lab frame'
  ]
  const switchGraph = () => {
    const [x, y] = graphAxes(sheet, choices)
    chooseForSheet('change graph', { graph: choices.graph ? undefined : [x.id, y.id] })
  }
  return (
    <>
      <div className="runs-body">
        {isEmpty ? (
          <p className="results-empty">Play, change one thing, and play again. Each trial gets a row here.</p>
        ) : (
          <SheetTable
            entries={entries}
            sheet={sheet}
            graphed={choices.graph ? graphAxes(sheet, choices) : []}
          />
        )}
        {choices.graph && !isEmpty && <SheetGraph sheet={sheet} choices={choices} />}
      </div>
      <footer>
        {earlier > 0 && (
          <Button
            label={`Earlier trials (${earlier})`}
            icon={History}
            tooltip="Bring in the trials of the experiments that were open before this one"
            onPress={adoptEarlierTrials}
          />
        )}
        <p>{status.filter(Boolean).join(' · ')}</p>
        <ColumnChooser choices={choices} track={isOnTrack(entries)} isDisabled={isEmpty} />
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
  useStore(themeStore)
  const { title, drawing } = sheetGraph(sheet, choices)
  const [x, y] = graphAxes(sheet, choices)
  const options = graphColumns(sheet).map((column) => {
    const unit = column.id === y.id ? drawing.y.unit : column.unit
    return { value: column.id, label: withUnitInBrackets({ label: columnLabel(column), unit }) }
  })
  const choose = (...graph: [string, string]) => chooseForSheet('change graph', { graph })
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
