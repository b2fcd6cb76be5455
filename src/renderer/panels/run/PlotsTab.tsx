import { Ledger } from './Ledger'
import { RunPlot } from './RunPlot'
import './PlotsTab.css'

export function PlotsTab() {
  return (
    <div className="plots-tab">
      <RunPlot plot="energy" />
      <RunPlot plot="momentum" />
      <Ledger />
    </div>
  )
}
