import { useStore, useWorkspace } from '../../ui/useWorkspace'
import { KeptLegend } from './KeptLegend'
import { MeasuredLegend } from '../measured/MeasuredLegend'
import { Concealed } from '../results/Concealed'
import { Ledger } from './Ledger'
import { RunPlot } from './RunPlot'
import './PlotsTab.css'

export function PlotsTab() {
  const { plots } = useWorkspace()
  const shown = useStore(plots, (state) => state.shown)
  return (
    <Concealed>
      <div className="results-room">
        <div className="results-tab plots-tab">
          {shown.map((plot, place) => (
            <RunPlot key={place} plot={plot} place={place} />
          ))}
          <Ledger />
          <KeptLegend />
          <MeasuredLegend />
        </div>
      </div>
    </Concealed>
  )
}
