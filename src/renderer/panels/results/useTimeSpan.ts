import { useStore } from 'zustand'
import { timeSpan } from '../../charts/axes'
import { playbackStore, runStore } from '../../run/runState'

/** The length of time that the timeline and the plots show, if that is to take in `least` too. */
export function useTimeSpan(least = 0): number {
  const suitedSpeed = useStore(playbackStore, (state) => state.suitedSpeed)
  return useStore(runStore, ({ end }) => timeSpan(Math.max(end, least), suitedSpeed))
}
