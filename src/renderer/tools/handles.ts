import { isKnown } from '../run/veil'
import { soleObject, type ObjectRef } from '../../experiment/edits/objects'
import type { Experiment } from '../../experiment/experiment'
import { add, magnitude, scale } from '../../physics/vector'
import { SELECTION_GAP } from '../objects/circle'
import { DRAWN } from '../objects/looks'
import { isCarried, type Sight } from '../run/sight'
import { pixelsBetween, toScreen, type Camera, type ScreenPoint } from '../state/view/camera'
import { spinArc } from './spin'

export interface Handle extends ObjectRef {
  /** `rest` draws a velocity too: it stands beside a ball whose arrow is too short to take hold of. */
  readonly kind: 'velocity' | 'rest' | 'spin' | 'radius' | 'from' | 'to' | 'drive'
  readonly at: ScreenPoint
}

/** Up to this many balls are drawn with names, arrows and handles. In a crowd only the selected are. */
export const MOST_IN_DETAIL = 30
/** Up to this many balls leave an outline where they started. More would look like balls of their own. */
const MOST_OUTLINED = 4
/** Among more balls than this, a handle is not moved to be clear of them. */
const MOST_AVOIDED = 100
/** Beyond this many balls, handles beside all the resting ones would cover their neighbours. */
const MOST_WITH_REST_HANDLES = 4

/** In pixels. */
export const HANDLE_RADIUS = 9
const REST_HANDLE_GAP = 24

export const radiusOfHandle = ({ kind }: Handle): number =>
  kind === 'velocity' || kind === 'rest' ? HANDLE_RADIUS : kind === 'spin' ? 7.5 : 5.5

export function ballsInDetail({ balls }: Experiment, selected: ReadonlySet<number>): number[] {
  if (balls.length <= MOST_IN_DETAIL) return [...balls.keys()]
  return selected.size <= MOST_IN_DETAIL ? [...selected] : []
}

/** Once the run has moved on, these balls' starts stay in view, to be dragged. At a collision they would be in the way. */
export function outlinedBalls({ experiment: { balls }, frame, collision, selection }: Sight): number[] {
  if (!frame || collision) return []
  if (balls.length <= MOST_OUTLINED) return [...balls.keys()]
  return selection.balls.size <= MOST_IN_DETAIL ? [...selection.balls] : []
}

/**
 * Where the set-up can be taken hold of. Once the run has moved on, only selected balls' outlines have handles; and none do
 * in a view that has left the lab, where their arrows would belie the motion.
 */
export function handlesOf(sight: Sight): Handle[] {
  if (isCarried(sight)) return []
  const { experiment, selection, camera, arrowTime, frame, collision } = sight
  const selected = selection.balls
  const sole = soleObject(selection)
  const handles = sole ? fixedHandles(sight, sole) : []
  for (const ball of ballsInDetail(experiment, selected)) {
    if (collision || (frame && !selected.has(ball))) continue
    const { position, velocity, radius, spin } = experiment.balls[ball]
    const centre = toScreen(camera, position)
    const rim = radius * camera.pixelsPerMetre
    const tip = toScreen(camera, add(position, scale(velocity, arrowTime)))
    const isSole = sole?.list === 'balls' && sole.index === ball
    const owner = { list: 'balls', index: ball } as const
    if (pixelsBetween(centre, tip) > HANDLE_RADIUS) handles.push({ kind: 'velocity', ...owner, at: tip })
    // A velocity that is hidden must not seem to be zero.
    else if (isKnown(velocity) && (isSole || experiment.balls.length <= MOST_WITH_REST_HANDLES)) {
      handles.push({ kind: 'rest', ...owner, at: besideBall(experiment, ball, camera) })
    }
    if (isSole && experiment.physics.spin && !Number.isNaN(spin))
      handles.push({ kind: 'spin', ...owner, at: spinArc(sight, position, radius, spin).tip })
    if (isSole) {
      const side = -velocity[1] > Math.abs(velocity[0]) ? -1 : 1
      handles.push({
        kind: 'radius',
        ...owner,
        at: { x: centre.x, y: centre.y + side * (rim + SELECTION_GAP) }
      })
    }
  }
  return handles
}

export const fixedHandles = (sight: Sight, { list, index }: ObjectRef): Handle[] =>
  list === 'balls'
    ? []
    : DRAWN[list].handles(sight, sight.experiment[list][index]).map((handle) => ({ ...handle, list, index }))

/** Ahead of it, or to its right if it is at rest; or else on the first side where no other ball stands. */
function besideBall({ balls }: Experiment, ball: number, camera: Camera): ScreenPoint {
  const { x, y } = toScreen(camera, balls[ball].position)
  const reach = balls[ball].radius * camera.pixelsPerMetre + REST_HANDLE_GAP
  const { velocity } = balls[ball]
  const [dx, dy] = scale(velocity, reach / magnitude(velocity))
  const sides = [
    ...(magnitude(velocity) > 0
      ? [{ x: x + dx, y: y - dy }]
      : [
          { x: x + reach, y },
          { x: x - reach, y }
        ]),
    { x, y: y - reach },
    { x, y: y + reach }
  ]
  const isClear = (side: ScreenPoint) =>
    balls.every(
      ({ position, radius }) =>
        pixelsBetween(side, toScreen(camera, position)) > radius * camera.pixelsPerMetre + HANDLE_RADIUS
    )
  return (balls.length <= MOST_AVOIDED && sides.find(isClear)) || sides[0]
}
