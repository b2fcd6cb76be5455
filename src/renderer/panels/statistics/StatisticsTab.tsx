import { useEffect, useMemo } from 'react'
import { useStore } from 'zustand'
import { groupsOf } from '../../../experiment/recording/lines/gasLines'
import { playbackStore, runStore } from '../../run/runState'
import { hasStatistics, statisticsStore } from '../../run/statistics'
import { ballColor } from '../../ui/ballColor'
import { themeColor, themeStore } from '../../ui/theme'
import { Concealed } from '../results/Concealed'
import { useRunExperiment } from '../results/useRunExperiment'
import { AveragesTable } from './AveragesTable'
import { DisplacementPlot, SpeedPlot, type ShownGroup } from './StatisticsPlots'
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
  const experiment = useRunExperiment()
  const statistics = useStore(runStore, (state) => state.statistics)
  const measuring = useStore(runStore, (state) => state.measuring)
  const obstacle = useStore(playbackStore, (state) => state.obstacle)
  const { byKind } = useStore(statisticsStore)
  const theme = useStore(themeStore)
  const groups = useMemo(() => groupsOf(experiment), [experiment])
  const shown = useMemo(() => {
    const all = groups.map(({ name, balls }, index): ShownGroup => {
      return { name, index, color: index === 0 ? themeColor('text') : ballColor(experiment, balls[0]) }
    })
    // The theme goes along so that a new one redraws the plots.
    return { groups: byKind && all.length > 1 ? all.slice(1) : all.slice(0, 1), theme }
  }, [groups, experiment, byKind, theme])

  useEffect(() => {
    statisticsStore.setState({ shown: true })
    return () => statisticsStore.setState({ shown: false })
  }, [])

  if (statistics?.speeds.length !== groups.length) {
    const progress =
      measuring !== undefined && `Replaying the run to measure it: ${Math.floor(100 * measuring)}%`
    return <p className="results-empty">{obstacle ?? progress}</p>
  }
  return (
    <div className="results-room">
      <div className="statistics-tab">
        <SpeedPlot statistics={statistics} groups={shown.groups} />
        <DisplacementPlot statistics={statistics} groups={shown.groups} />
        <AveragesTable statistics={statistics} groups={shown.groups} hasKinds={groups.length > 1} />
      </div>
    </div>
  )
}
