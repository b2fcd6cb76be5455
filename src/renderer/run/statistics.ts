import { createStore } from 'zustand/vanilla'
import { runStore } from './runState'

export interface StatisticsChoice {
  /** They cost time, so they are measured only while something shows them. */
  readonly shown: boolean
  /** The time that the averages begin at. */
  readonly from: number
  readonly byKind: boolean
}

export const statisticsStore = createStore<StatisticsChoice>(() => ({ shown: false, from: 0, byKind: false }))

export const restartAverages = (): void => statisticsStore.setState({ from: runStore.getState().time })
