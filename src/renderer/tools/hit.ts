import { arenaBox, contains } from '../../experiment/edits/bounds'
import type { ObjectRef } from '../../experiment/edits/objects'
import { distanceToWall } from '../../experiment/edits/geometry'
import { shortestOffset } from '../../physics/periodic'
import { magnitude, subtract, type Vector } from '../../physics/vector'
import { positionIn } from '../run/ballState'
import { currentFrame } from '../run/frames'
import { pixelsBetween, toScreen } from '../state/view/camera'
import { currentExperiment } from '../state/document'
import { currentSelection } from '../state/selection'
import { currentCamera, viewStore } from '../state/view/view'
import { HANDLE_RADIUS, handlesOf, MOST_OUTLINED, type Handle } from './handles'
import type { Pointer } from './tool'

/** Pixels by which a pointer may miss something thin or small. */
const SLACK = 5
const FINGER_SLACK = 14

export interface Hit extends ObjectRef {
  /** A ball where the run has taken it, which is no part of the set-up. */
  readonly moving?: boolean
}

export function handleAt({ screen, touch }: Pointer): Handle | undefined {
  const experiment = currentExperiment()
  const handles = handlesOf(experiment, currentSelection(), viewStore.getState(), !currentFrame())
  const nearest = least(handles.length, HANDLE_RADIUS + (touch ? FINGER_SLACK : 2), (i) =>
    pixelsBetween(handles[i].at, screen)
  )
  if (nearest === undefined) return undefined
  const handle = handles[nearest]
  if (handle.list === 'walls') return handle
  // A ball smaller than its handles must still be draggable.
  const centre = toScreen(currentCamera(), experiment[handle.list][handle.index].position)
  return pixelsBetween(handle.at, screen) < pixelsBetween(centre, screen) ? handle : undefined
}

export function objectAt({ world, touch }: Pointer): Hit | undefined {
  const { balls, walls, pegs, arena } = currentExperiment()
  if (arena.boundary === 'periodic' && !contains(arenaBox(arena), world)) return undefined
  const frame = currentFrame()?.balls
  const selected = currentSelection().balls
  const slack = (touch ? FINGER_SLACK : SLACK) / currentCamera().pixelsPerMetre
  const gapTo = (position: Vector, radius: number) =>
    magnitude(shortestOffset(arena, subtract(position, world))) - radius
  const isDrawn = (i: number) => !frame || balls.length <= MOST_OUTLINED || selected.has(i)

  let index = least(balls.length, slack, (i) =>
    isDrawn(i) ? gapTo(balls[i].position, balls[i].radius) : Infinity
  )
  if (index !== undefined) return { list: 'balls', index }
  if (frame) {
    index = least(balls.length, slack, (i) => gapTo(positionIn(frame, i), balls[i].radius))
    if (index !== undefined) return { list: 'balls', index, moving: true }
  }
  index = least(pegs.length, slack, (i) => gapTo(pegs[i].position, pegs[i].radius))
  if (index !== undefined) return { list: 'pegs', index }
  index = least(walls.length, slack, (i) => distanceToWall(world, walls[i]))
  return index === undefined ? undefined : { list: 'walls', index }
}

/** The index with the least gap, if that is within the limit. Of equals, the last, which is drawn on top. */
function least(count: number, limit: number, gapOf: (index: number) => number): number | undefined {
  let best: number | undefined
  for (let i = 0; i < count; i++) {
    const gap = gapOf(i)
    if (gap <= limit) [best, limit] = [i, gap]
  }
  return best
}
