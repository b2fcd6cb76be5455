import { timeSpan } from '../../numbers/axes'
import { usePlayback, useResults } from '../../ui/useWorkspace'

/** The length of time that the timeline and the plots show, if that is to take in `least` too. */
export function useTimeSpan(least = 0): number {
  const suitedSpeed = usePlayback((state) => state.suitedSpeed)
  return useResults(({ end }) => timeSpan(Math.max(end, least), suitedSpeed))
}
