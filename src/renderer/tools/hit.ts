import { distance } from '../../experiment/edits/geometry'
import { withEndBalls } from '../../experiment/edits/links'
import { anchorOf } from '../../experiment/edits/move'
import { only, type ObjectRef } from '../../experiment/edits/objects'
import { type List } from '../../experiment/setup/kinds'
import type { Vector } from '../../physics/vector'
import { CIRCLE } from '../objects/circle'
import { DRAWN, DRAWN_LISTS } from '../objects/looks'
import { hasLeftItsPlace } from '../objects/wall'
import { goneFrom } from '../run/frames'
import { isCarried, placeOf, type Sight } from '../run/sight'
import { pixelsBetween, toScreen } from '../state/view/camera'
import { handlesOf, outlinedBalls, radiusOfHandle, type Handle } from './handles'
import { SIGNPOST_RADIUS, signpostsOf, type Signpost } from './signposts'
import type { Pointer } from '../workspace/toolState'

/** Pixels by which a pointer may miss something thin or small. */
export const slackOf = ({ touch }: Pointer) => (touch ? 14 : 5)

export interface Hit extends ObjectRef {
  /** It is where the run has taken it, which is no part of the set-up. */
  readonly moving?: boolean
}

/** `gap` is from the pointer to its edge, and is negative within it. */
interface Candidate extends ObjectRef {
  readonly gap: number
  readonly radius: number
}

export const signpostAt = (sight: Sight, pointer: Pointer): Signpost | undefined =>
  signpostsOf(sight).find(
    ({ at }) => pixelsBetween(at, pointer.screen) <= SIGNPOST_RADIUS + (pointer.touch ? slackOf(pointer) : 2)
  )

export function handleAt(sight: Sight, pointer: Pointer): Handle | undefined {
  const away = ({ at }: Handle) => pixelsBetween(at, pointer.screen)
  const [handle] = handlesOf(sight)
    .filter((handle) => away(handle) <= radiusOfHandle(handle) + slackOf(pointer))
    .sort((a, b) => away(a) - away(b))
  if (!handle) return
  // A near miss is not taken from something else that the pointer is on.
  if (away(handle) > radiusOfHandle(handle) && otherUnder(sight, pointer, handle)) return
  if (handle.kind === 'from' || handle.kind === 'to' || handle.kind === 'drive') return handle
  // A ball smaller than its handles must still be draggable.
  const centre = toScreen(sight.camera, anchorOf(sight.experiment, handle))
  return away(handle) < pixelsBetween(centre, pointer.screen) ? handle : undefined
}

/** What a click means. A handle is for dragging, so it stands for its owner only where it lies on nothing else. */
export function clickedAt(sight: Sight, pointer: Pointer): Hit | undefined {
  const handle = handleAt(sight, pointer)
  if (!handle) return objectAt(sight, pointer)
  return otherUnder(sight, pointer, handle) ?? { list: handle.list, index: handle.index }
}

/** Whatever is solid comes before the outline of a start. */
export function objectAt(sight: Sight, pointer: Pointer): Hit | undefined {
  const slack = slackOf(pointer) / sight.camera.pixelsPerMetre
  const solid = solidAt(sight, pointer.world, slack)
  if (solid) return solid
  const { balls } = sight.experiment
  const outlines = outlinedBalls(sight).map((index): Candidate => ({
    list: 'balls',
    index,
    ...CIRCLE.reach(sight, balls[index], pointer.world)
  }))
  const outline = best(outlines.filter(({ gap }) => gap <= slack))
  return outline && { list: outline.list, index: outline.index }
}

function otherUnder(sight: Sight, { world }: Pointer, owner: ObjectRef): Hit | undefined {
  const hit = solidAt(sight, world, 0)
  return hit?.list === owner.list && hit.index === owner.index ? undefined : hit
}

function solidAt(sight: Sight, point: Vector, slack: number): Hit | undefined {
  const { experiment } = sight
  const { balls } = experiment
  const pixel = 1 / sight.camera.pixelsPerMetre
  const near: Candidate[] = []
  function consider(list: List, index: number, { gap, radius }: Pick<Candidate, 'gap' | 'radius'>): void {
    if (gap <= slack) near.push({ list, index, radius, gap })
  }
  const gone = goneFrom(sight.frame)
  balls.forEach(({ radius }, i) => {
    if (!gone.has(i))
      consider('balls', i, CIRCLE.reach(sight, { position: placeOf(sight, i), radius }, point))
  })
  for (const list of DRAWN_LISTS)
    experiment[list].forEach((item, i) => consider(list, i, DRAWN[list].reach(sight, item, point)))
  const found = best(near)
  if (!found) return
  const { list, index } = found
  const hasMoved = (ball: number) => distance(placeOf(sight, ball), balls[ball].position) > pixel
  const moving =
    (list !== 'balls' && isCarried(sight)) ||
    (list === 'walls' && hasLeftItsPlace(sight, experiment.walls[index])) ||
    [...withEndBalls(experiment, only(found)).balls].some(hasMoved)
  return { list, index, moving }
}

/** Of those that the pointer is on, the smallest, which shows through the others. Otherwise the nearest. */
function best(candidates: readonly Candidate[]): Candidate | undefined {
  const rank = ({ gap, radius }: Candidate) => (gap <= 0 ? radius : Infinity)
  return candidates.toSorted((a, b) => rank(a) - rank(b) || a.gap - b.gap)[0]
}
