import { ChartScatter } from 'lucide-react'
import { useMemo } from 'react'
import { hasUnsure } from '../../../experiment/analysis/analysis'
import { graphAxes } from '../../../experiment/analysis/graphAxes'
import { settlingTime } from '../../../experiment/gas/gauge'
import { isOfAGas } from '../../../experiment/lab/gasColumns'
import { getsRowByPlaying } from '../../../experiment/lab/runs'
import { sheetOfRuns } from '../../../experiment/lab/sheet'
import { sheetTable } from '../../../experiment/lab/tables'
import { joinRemarks } from '../../../experiment/wording'
import { sheetGraph } from '../../charts/graphs'
import { chooseForSheet } from '../../lab/sheetEdits'
import { UNSURE_MEANS } from '../../numbers/unsure'
import { Button } from '../../ui/Button'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { useRoom } from '../../ui/useRoom'
import { useDigits, useExperiment, useReference, useRunExperiment, useWorkspace } from '../../ui/useWorkspace'
import { ColumnChooser } from './ColumnChooser'
import { AddColumnButton } from './ColumnDialog'
import { SheetTable } from './SheetTable'
import { TableGraph } from './TableGraph'

/** In pixels: the bottom panel with a sheet of no row, and what each adds. */
const [BARE_SHEET, ROW] = [142, 25]

const KEEP_FOR_A_ROW = 'In a scene this large, a trial gets its row from Keep run'

export function LabSheet() {
  const workspace = useWorkspace()
  const runs = useExperiment((experiment) => experiment.runs)
  const { balls } = useRunExperiment()
  const choices = useExperiment((experiment) => experiment.sheet)
  const isAutomatic = useExperiment(getsRowByPlaying)
  const reference = useReference()
  const digits = useDigits()
  const { units } = digits
  const sheet = useMemo(
    () => sheetOfRuns({ runs, balls, sheet: choices }, units.ySign),
    [runs, balls, choices, units]
  )
  useRoom(BARE_SHEET + ROW * sheet.rowCount)
  const axes = choices.graph && graphAxes(sheet, choices)
  const isEmpty = runs.length === 0
  const gas = sheet.rows.findLast(({ trial }) => isOfAGas(trial))?.trial
  const settled = gas && `Averaged after ${digits.givenQuantity(settlingTime(gas.setup), 's')}`
  const status = joinRemarks(
    hasUnsure(sheet.columns) && UNSURE_MEANS,
    settled,
    !isAutomatic && KEEP_FOR_A_ROW,
    reference !== 'lab' && 'Lab frame'
  )
  // With no columns named, the graph follows the sheet as it fills.
  const switchGraph = () =>
    chooseForSheet(workspace, 'change graph', { graph: choices.graph ? undefined : ['', ''] })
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
          <SheetTable runs={runs} sheet={sheet} graphed={axes ?? []} />
        )}
        {axes && !isEmpty && (
          <TableGraph
            table={sheet}
            place="sheet"
            analysis={choices}
            axes={axes}
            plot={sheetGraph(sheet, choices, units)}
          />
        )}
      </div>
      <footer>
        <p className="one-line">{!isEmpty && status}</p>
        <ColumnChooser choices={choices} trials={sheet.rows.map(({ trial }) => trial)} isDisabled={isEmpty} />
        <AddColumnButton table={sheet} place="sheet" />
        <Button
          label="Graph"
          icon={ChartScatter}
          tooltip="Plot one column against another"
          pressed={choices.graph !== undefined}
          isDisabled={isEmpty}
          onPress={switchGraph}
        />
        <CopyTableButton
          rows={() => sheetTable(sheetOfRuns({ runs, balls, sheet: choices }))}
          isDisabled={isEmpty}
        />
      </footer>
    </>
  )
}
