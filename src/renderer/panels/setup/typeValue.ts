import { growArenaRound } from '../../../experiment/edits/arena'
import { renameBall, setRadii } from '../../../experiment/edits/balls'
import { arenaBox } from '../../../experiment/edits/bounds'
import { wouldPileUp } from '../../../experiment/edits/centre'
import { NOTHING } from '../../../experiment/edits/objects'
import { speedOf } from '../../../experiment/edits/polar'
import { TOUCHING } from '../../../experiment/edits/room/obstacles'
import { COLUMNS, setValue, type Typed } from '../../../experiment/edits/values'
import type { Experiment } from '../../../experiment/experiment'
import { indicesNow } from '../../../experiment/setup/ids'
import { POINT_KEYS, type List } from '../../../experiment/setup/kinds'
import { formatShort } from '../../numbers/formatNumber'
import type { Commit } from '../../state/editing/entries'
import type { Workspace } from '../../workspace/workspace'
import { unitsOf } from '../../../experiment/shownUnits'

/** Checking more changed objects than this would hold up the window for over a tenth of a second. */
const MOST_AT_ONCE = 10_000

export const NEEDS_SPEED = 'Give the ball a speed first.'
const GONE = 'The set-up changed first.'

/** What Undo calls a change of these. Any other is a change of its field. */
const STEPS: Partial<Record<string, string>> = {
  name: 'rename',
  radius: 'resize',
  speed: 'change velocity',
  direction: 'change velocity'
}

/** An entry may wait for its turn, while an earlier edit moves its objects along their list, or deletes them. */
function foundAgain(typed: Typed, shown: Experiment, now: Experiment): Typed | undefined {
  const indices = indicesNow(typed.indices, shown[typed.list], now[typed.list])
  return indices.length > 0 ? { ...typed, indices } : undefined
}

/** Gives objects of the experiment on show a value, from the Set-up panel and from the Balls tab alike. */
export function typeValue(
  workspace: Workspace,
  shown: Experiment,
  asked: Typed,
  series?: string
): ReturnType<Commit<never>> {
  const { document, edits } = workspace
  const typed = foundAgain(asked, shown, document.experiment)
  if (!typed) return GONE
  const { list, indices, key, value } = typed
  const { field, axis } = COLUMNS[list][key]
  const step = STEPS[key] ?? (field!.type === 'point' ? 'move' : `change ${field!.label.toLowerCase()}`)

  if (list === 'balls' && key === 'name')
    return document.commit(step, (e) => renameBall(e, indices[0], (value ?? '') as string))
  if (list === 'balls' && key === 'radius') {
    const sized = { indices, radius: value as number }
    // One ball finds room at once, even in a crowd.
    return indices.length === 1
      ? document.commit(step, (e) => setRadii(e, sized))
      : edits.commitJob(step, 'setRadii', sized)
  }
  if (key === 'direction' && indices.every((i) => speedOf(document.experiment.balls[i]) === 0))
    return NEEDS_SPEED
  if (field?.type === 'point') {
    const place = { list: list as List, indices, axis: axis!, value: value as number }
    if (POINT_KEYS[place.list].length === 1 && wouldPileUp(document.experiment, place))
      return edits.commitJob(step, 'centreOn', place)
    const { balls } = document.experiment
    // Where the largest ball fits, all do.
    const largest = list === 'balls' ? indices.reduce((most, i) => Math.max(most, balls[i].radius), 0) : 0
    const reason = whyOutsideArena(document.experiment, largest, place.axis, place.value)
    if (reason) return { reason, offer: 'Grow the arena', accept: () => growAndMove(workspace, shown, asked) }
  }
  return indices.length <= MOST_AT_ONCE
    ? document.commit(step, (e) => setValue(e, typed), { series })
    : edits.commitJob(step, 'setValue', typed)
}

/** Why a centre that keeps this far from walls cannot be at this place along an axis, if it cannot. */
export function whyOutsideArena(
  experiment: Experiment,
  radius: number,
  axis: number,
  value: number
): string | undefined {
  const { arena } = experiment
  if (arena.boundary === 'open') return
  const { min, max } = arenaBox(arena)
  const clearance = arena.boundary === 'walls' ? radius : 0
  const [least, most] = [min[axis] + clearance, max[axis] - clearance]
  if (Math.max(least - value, value - most) <= TOUCHING * clearance) return
  const { unit, show } = unitsOf(experiment).of('m', axis === 1)
  const [from, to] = [least, most].map(show).sort((a, b) => a - b)
  return `Must be from ${formatShort(from, 12)} to ${formatShort(to, 12)} ${unit}, to stay in the arena.`
}

const growAndMove = ({ edits }: Workspace, shown: Experiment, asked: Typed) =>
  edits.ask('grow arena', (now) => {
    const typed = foundAgain(asked, shown, now)
    if (!typed) return { refusal: GONE }
    return growArenaRound(setValue(now, typed), {
      ...NOTHING,
      [typed.list]: new Set(typed.indices)
    })
  })
