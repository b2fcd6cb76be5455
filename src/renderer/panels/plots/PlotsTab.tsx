import { useStore } from 'zustand'
import { plotChoiceStore } from '../../run/plotChoice'
import { KeptLegend } from './KeptLegend'
import { Concealed } from '../results/Concealed'
import { Ledger } from './Ledger'
import { RunPlot } from './RunPlot'
import './PlotsTab.css'

export function PlotsTab() {
  const shown = useStore(plotChoiceStore, (state) => state.shown)
  return (
    <Concealed>
      <div className="results-room">
        <div className="plots-tab">
          {shown.map((plot, place) => (
            <RunPlot key={place} plot={plot} place={place} />
          ))}
          <Ledger />
          <KeptLegend />
        </div>
      </div>
    </Concealed>
  )
}
