import type { Objects } from '../../experiment/edits/objects'
import type { Experiment } from '../../experiment/experiment'
import { FIXED_LISTS, pointsOf, thingsIn, withLists, withPointsMoved } from '../../experiment/setup/kinds'
import type { Collision } from '../../physics/collision'
import { wrap, wrapped } from '../../physics/periodic'
import { STATE_SIZE } from '../../physics/scene'
import { add, magnitude, subtract, type Vector } from '../../physics/vector'
import type { View, ViewState } from '../state/view/view'
import { positionIn } from '../../experiment/setup/ball'
import type { Frame } from './frames'
import type { Results } from './results'
import type { Running } from './runState'

/** What stands where on the canvas. Drawing and pointing both go by this, so that what is seen is what is clicked. */
export interface Sight extends ViewState {
  readonly experiment: Experiment
  readonly frame: Frame | undefined
  /** The one at the playhead. */
  readonly collision: Collision | undefined
  /** How far the frame of reference has taken the view from where it began. */
  readonly shift: Vector
  readonly selection: Objects
}

/** What a sight is taken of. */
export interface Seeing extends Running {
  readonly view: View
  readonly results: Results
}

/** Its places are still the lab's. */
export function labSight({ view, results, selection }: Seeing): Sight {
  const { experiment, frame } = results.state
  // A soft collision is watched as it happens, and has no one instant to draw its arrows at.
  const collision = results.state.collision?.soft ? undefined : results.state.collision
  return { ...view.state, experiment, frame, collision, shift: results.shift(), selection: selection.state }
}

export const sightOf = (seeing: Seeing): Sight => carried(labSight(seeing))

/** Rounding moves a centre of mass that is at rest, but by far less than a hundredth of a pixel. */
export const isCarried = ({ shift, camera }: Sight): boolean =>
  magnitude(shift) * camera.pixelsPerMetre > 0.01

/** Where the run has taken a ball, or else where it is set up. */
export const placeOf = ({ experiment, frame }: Sight, ball: number): Vector =>
  frame ? positionIn(frame.balls, ball) : experiment.balls[ball].position

/**
 * The view from the frame of reference: the camera stays, and the lab slides back by the shift. The balls' starts
 * stay too, since that is where this view saw them. So an edit, which ends the run, moves nothing under the pointer.
 */
export function carried<Seen extends Sight>(sight: Seen): Seen {
  const { experiment, frame, collision, shift } = sight
  if (!frame || !isCarried(sight)) return sight
  const { arena } = experiment
  // Each is taken whole to where its first point is seen.
  const slid = withLists(experiment, FIXED_LISTS, (list) =>
    thingsIn(experiment, list).map((thing) => {
      const [first] = pointsOf(list, thing)
      return withPointsMoved(list, thing, (point) => add(carriedPlace(sight, first), subtract(point, first)))
    })
  )
  return {
    ...sight,
    experiment: {
      ...slid,
      links: experiment.links.map((link) =>
        withPointsMoved('links', link, (point) => subtract(point, shift))
      ),
      // A periodic arena has no real edges. It stays in view, and all else wraps round in it.
      arena: arena.boundary === 'periodic' ? arena : { ...arena, origin: subtract(arena.origin, shift) }
    },
    collision: collision && carriedCollision(sight, collision),
    frame: {
      ...frame,
      balls: carriedBalls(sight, frame.balls),
      ghosts: frame.ghosts && carriedBalls(sight, frame.ghosts),
      step: frame.step && {
        ...frame.step,
        contacts: frame.step.contacts.map((contact) => carriedCollision(sight, contact))
      }
    }
  }
}

export const carriedPlace = ({ experiment, shift }: Sight, place: Vector): Vector =>
  wrapped(experiment.arena, subtract(place, shift))

function carriedCollision(sight: Sight, collision: Collision): Collision {
  const { balls, contacts, step } = collision
  return {
    ...collision,
    balls: balls.map((ball) => ({ ...ball, position: carriedPlace(sight, ball.position) })),
    contacts: contacts.map((contact) => ({ ...contact, point: carriedPlace(sight, contact.point) })),
    step: step && { ...step, corrected: step.corrected.map((place) => carriedPlace(sight, place)) }
  }
}

/** As `carriedPlace`, with no vector for each ball of a crowd. */
function carriedBalls({ experiment: { arena }, shift }: Sight, state: Float64Array): Float64Array {
  const seen = state.slice()
  const isPeriodic = arena.boundary === 'periodic'
  for (const [axis, size] of [arena.width, arena.height].entries()) {
    for (let at = axis; at < seen.length; at += STATE_SIZE) {
      const value = state[at] - shift[axis]
      seen[at] = isPeriodic ? wrap(value, arena.origin[axis], size) : value
    }
  }
  return seen
}
