import type { Traced } from '../../experiment/recording/paths/path'
import { traitsOf } from '../../experiment/traits'
import type { Outlook } from './protocol'
import type { Running } from './runState'

/** More trails than this hide one another. */
const MOST_TRAILS = 50
/** Up to this many selected balls have trails that last the whole run. */
const MOST_LASTING = 8

export function outlookOf({ app, document, selection, reference, plots }: Running): Outlook {
  const { trails, centreOfMass } = app.show.state
  const { balls, arena } = document.experiment
  const selected = trails ? [...selection.state.balls] : []
  const lasting = selected.length <= MOST_LASTING ? selected : []
  const traced: Traced[] = trails
    ? trailedBalls(balls.length, selected).filter((ball) => !lasting.includes(ball))
    : []
  // In a periodic arena the mean position jumps whenever a ball wraps round, so it has no path.
  if (centreOfMass && balls.length > 0 && arena.boundary !== 'periodic') traced.push('centre')
  const freeBody = freeBodyIn({ document, selection })
  return { ...reference.state, traced, lasting, compare: plots.isComparing, freeBody }
}

/** The ball that is selected alone, where it can have lasting forces. */
export function freeBodyIn({
  document,
  selection
}: Pick<Running, 'document' | 'selection'>): number | undefined {
  const { gravity, table, links, soft } = traitsOf(document.experiment)
  const { balls } = selection.state
  return (gravity || table || links || soft) && balls.size === 1 ? [...balls][0] : undefined
}

/** All of a few balls. In a crowd, those that are selected, or else a sample spread through the list. */
function trailedBalls(count: number, selected: readonly number[]): number[] {
  if (count > MOST_TRAILS && selected.length > 0) return selected.slice(0, MOST_TRAILS)
  const length = Math.min(count, MOST_TRAILS)
  return Array.from({ length }, (_, i) => Math.floor((i * count) / length))
}
