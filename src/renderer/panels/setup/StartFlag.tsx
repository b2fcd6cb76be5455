import { useStore } from 'zustand'
import { playbackStore } from '../../run/runState'
import './StartFlag.css'

/** Once the run has moved on, says that the values below have not. It fits in a heading, so that no field moves. */
export function StartFlag() {
  const atStart = useStore(playbackStore, (state) => state.atStart)
  return atStart ? null : <span className="start-flag">at the start, not now</span>
}
