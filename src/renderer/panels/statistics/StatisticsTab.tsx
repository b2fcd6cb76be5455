import { useEffect, useMemo } from 'react'
import { groupsOf } from '../../../experiment/recording/lines/gasLines'
import { traitsOf } from '../../../experiment/traits'
import { hasStatistics } from '../../run/runState'
import { ballColor } from '../../state/colors'
import { usePlayback, useResults, useRunExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { Concealed } from '../results/Concealed'
import { AveragesTable } from './AveragesTable'
import type { GasPlotName } from './drawings'
import { StatisticsPlot, type ShownGroup } from './StatisticsPlot'
import './StatisticsTab.css'

/** The balls as a gas: its speeds at the playhead, and its averages over the run. */
export function StatisticsTab() {
  if (!hasStatistics(useRunExperiment())) {
    return <p className="results-empty">Statistics describe a gas in two dimensions. Use Fill to make one.</p>
  }
  return (
    <Concealed>
      <Measurements />
    </Concealed>
  )
}

function Measurements() {
  const workspace = useWorkspace()
  const experiment = useRunExperiment()
  const statistics = useResults((state) => state.statistics)
  const measuring = useResults((state) => state.measuring)
  const obstacle = usePlayback((state) => state.obstacle)
  const { byKind, gasPlots } = useStore(workspace.app.watching)
  const groups = useMemo(() => groupsOf(experiment), [experiment])
  const shown = useMemo(() => {
    const all = groups.map(({ name, balls }, index): ShownGroup => {
      return { name, index, color: index === 0 ? 'text' : ballColor(experiment, balls[0]) }
    })
    return byKind && all.length > 1 ? all.slice(1) : all.slice(0, 1)
  }, [groups, experiment, byKind])

  useEffect(() => {
    workspace.statistics.set({ shown: true })
    return () => workspace.statistics.set({ shown: false })
  }, [workspace.statistics])

  if (statistics?.speeds.length !== groups.length) {
    const progress =
      measuring !== undefined && `Replaying the run to measure it: ${Math.floor(100 * measuring)}%`
    return <p className="results-empty">{obstacle ?? progress}</p>
  }
  const plots = (gasPlots ?? [
    'speeds',
    traitsOf(experiment).gravity ? 'density' : 'displacement'
  ]) as GasPlotName[]
  return (
    <div className="results-room">
      <div className="results-tab statistics-tab">
        {plots.map((plot, place) => (
          <StatisticsPlot
            key={place}
            {...{ statistics, plot }}
            groups={shown}
            choose={(chosen) => workspace.app.watching.set({ gasPlots: plots.with(place, chosen) })}
          />
        ))}
        <AveragesTable statistics={statistics} groups={shown} hasKinds={groups.length > 1} />
      </div>
    </div>
  )
}
