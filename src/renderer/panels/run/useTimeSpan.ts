import { useStore } from 'zustand'
import { timeSpan } from '../../charts/axes'
import { playbackStore, runStore } from '../../run/runState'

/** The length of time that the timeline and the plots show. */
export function useTimeSpan(): number {
  const suitedSpeed = useStore(playbackStore, (state) => state.suitedSpeed)
  return useStore(runStore, ({ end }) => timeSpan(end, suitedSpeed))
}
