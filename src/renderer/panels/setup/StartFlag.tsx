import { usePlayback } from '../../ui/useWorkspace'

/** Once the run has moved on, says that the values below have not. It fits in a heading, so that no field moves. */
export function StartFlag() {
  const atStart = usePlayback((state) => state.atStart)
  return atStart ? null : <span className="flag">at the start, not now</span>
}
