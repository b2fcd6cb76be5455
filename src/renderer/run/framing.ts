import { createStore } from 'zustand/vanilla'
import { circleBox, contains, middleOf, union } from '../../experiment/edits/bounds'
import type { Collision } from '../../physics/collision'
import { magnitude, subtract } from '../../physics/vector'
import { currentExperiment, documentStore } from '../state/document'
import { visibleBox, type Camera } from '../state/view/camera'
import { currentCamera, fitView, resizeView, sceneBox, viewStore, type ViewState } from '../state/view/view'
import { concealmentStore, isConcealed } from './concealment'
import { referenceStore, viewedCollision } from './reference'
import { playbackStore, runStore } from './runState'
import { shownSides } from './shownSides'
import { currentSight, isCarried, placeOf, type Sight } from './sight'

/** Shares of the view's shorter side, in a close-up: what the balls take, and the longest arrow. */
const CLOSE_UP = { balls: 0.44, arrow: 0.33 }
/** A close-up is offered where it would magnify by at least this. */
const WORTH_ZOOMING = 2

/** Whether the view was widened to take in the run. It would leave the set-up tiny, so it closes in on a rewind. */
let fitsFlight = false

/** Shows the set-up, and all that the run has taken beyond it. */
export function fitAll(): void {
  const sight = currentSight()
  const { experiment, frame } = sight
  const { arena, balls } = experiment
  fitsFlight =
    frame !== undefined && (arena.boundary === 'open' || (arena.boundary === 'walls' && isCarried(sight)))
  if (!fitsFlight) return fitView()
  const lab = arena.boundary === 'walls' ? sceneBox(experiment) : circleBox(currentExperiment().arena.origin)
  fitView(balls.reduce((box, { radius }, i) => union(box, circleBox(placeOf(sight, i), radius)), lab))
}

/** A drag ends the run, but the view must not move under it. */
const isDragging = () => documentStore.getState().gesture !== undefined

function leaveFlight(): void {
  if (!fitsFlight || !playbackStore.getState().atStart || isDragging()) return
  fitsFlight = false
  if (viewStore.getState().fitted) fitView()
}

/** While the view is close up on a collision, `before` is the view to go back to. */
export const closeUpStore = createStore<{ readonly before?: ViewState }>(() => ({}))

export const isCloseUp = (): boolean => closeUpStore.getState().before !== undefined

/** The view apart from any close-up, which suits only its own instant. */
export const usualView = (): ViewState => closeUpStore.getState().before ?? viewStore.getState()

export function toggleCloseUp(): void {
  if (isCloseUp()) return endCloseUp()
  closeUpStore.setState({ before: viewStore.getState() })
  followCollision()
}

/** Whether the collision at the playhead is too small for its labels, or out of view. */
export function wantsCloseUp(): boolean {
  const sight = currentSight()
  const { collision, camera } = sight
  if (!collision) return false
  const close = cameraOn(collision, sight)
  return (
    close.pixelsPerMetre >= WORTH_ZOOMING * camera.pixelsPerMetre ||
    !contains(visibleBox(camera), close.centre)
  )
}

function cameraOn(collision: Collision, { camera, experiment }: Sight): Camera {
  const box = collision.balls
    .map(({ index, position }) => circleBox(position, experiment.balls[index].radius))
    .reduce(union)
  // A lone ball at a wall is shown as large as one of a pair.
  const size = Math.max(...subtract(box.max, box.min)) * (collision.balls.length > 1 ? 1 : 2)
  const pixelsPerMetre = (CLOSE_UP.balls * Math.min(camera.width, camera.height)) / size
  return { ...camera, centre: middleOf(box), pixelsPerMetre }
}

function followCollision(): void {
  if (!isCloseUp() || isDragging()) return
  const sight = currentSight()
  const { collision } = sight
  if (!collision) return endCloseUp()
  const camera = cameraOn(collision, sight)
  // Arrows that were sized by what follows would give a hidden result away.
  const sides = shownSides(collision, isConcealed())
  const fastest = viewedCollision(collision).balls.reduce(
    (most, ball) => Math.max(most, ...sides.map((side) => magnitude(ball[side]))),
    0
  )
  const reach = (CLOSE_UP.arrow * Math.min(camera.width, camera.height)) / camera.pixelsPerMetre
  viewStore.setState({ camera, fitted: false, ...(fastest > 0 && { arrowTime: reach / fastest }) })
}

function endCloseUp(): void {
  const { width, height } = currentCamera()
  const before = closeUpStore.getState().before!
  closeUpStore.setState({ before: undefined })
  viewStore.setState(before)
  if (width !== before.camera.width || height !== before.camera.height) resizeView(width, height)
}

/** Keeps the view suited to the run as it goes on. Returns a function that ends that. */
export function followRun(): () => void {
  const stops = [
    playbackStore.subscribe(leaveFlight),
    runStore.subscribe(
      (now, before) => now.collision?.number === before.collision?.number || followCollision()
    ),
    documentStore.subscribe((now, before) => {
      if (!before.gesture || now.gesture) return
      followCollision()
      leaveFlight()
    }),
    referenceStore.subscribe(followCollision),
    concealmentStore.subscribe(followCollision),
    viewStore.subscribe(({ fitted }) => fitted && isCloseUp() && closeUpStore.setState({ before: undefined }))
  ]
  return () => stops.forEach((stop) => stop())
}
