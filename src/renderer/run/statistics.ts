import { createStore } from 'zustand/vanilla'
import type { Experiment } from '../../experiment/experiment'
import { runStore } from './runState'

interface StatisticsChoice {
  /** They cost time, so they are measured only while something shows them. */
  readonly shown: boolean
  /** The time that the averages begin at. */
  readonly from: number
  readonly byKind: boolean
}

export const statisticsStore = createStore<StatisticsChoice>(() => ({ shown: false, from: 0, byKind: false }))

/** They describe a gas in two dimensions. */
export const hasStatistics = ({ balls, physics }: Experiment): boolean => balls.length > 1 && !physics.track

export const restartAverages = (): void => statisticsStore.setState({ from: runStore.getState().time })
