import { circleBox, contains, middleOf, union } from '../../experiment/edits/bounds'
import type { Collision } from '../../physics/collision'
import { magnitude, subtract } from '../../physics/vector'
import { partOf, Store, watch } from '../state/store'
import { visibleBox, type Camera } from '../state/view/camera'
import { sceneBox, type ViewState } from '../state/view/view'
import { isCarried, placeOf, sightOf, type Seeing, type Sight } from './sight'
import { knownSides } from './veil'

/** Shares of the view's shorter side, in a close-up: what the balls take, and the longest arrow. */
const CLOSE_UP = { balls: 0.44, arrow: 0.33 }
/** A close-up is offered where it would magnify by at least this. */
const WORTH_ZOOMING = 2

/** Keeps the view suited to the run. While it is close up on a collision, `before` is the view to go back to. */
export class Framing extends Store<{ readonly before?: ViewState }> {
  /** Whether the view was widened to take in the run. It would leave the set-up tiny, so it closes in on a rewind. */
  private fitsFlight = false

  constructor(private readonly seeing: Seeing) {
    super({})
    const { view, playback, results, document, reference, signal } = seeing
    const collision = partOf(results, ({ collision, concealed }) => `${collision?.number} ${concealed}`)
    // A drag ends the run, but the view must not move under it.
    const gesture = partOf(document, ({ gesture }) => !gesture)
    watch([collision, gesture, reference], () => this.followCollision(), signal)
    watch([playback, gesture], () => this.followRewind(), signal)
    view.subscribe(({ fitted }) => fitted && this.set({ before: undefined }))
  }

  get isCloseUp(): boolean {
    return this.state.before !== undefined
  }

  /** The view apart from any close-up, which suits only its own instant. */
  get usualView(): ViewState {
    return this.state.before ?? this.seeing.view.state
  }

  /** Whether the collision at the playhead is too small for its labels, or out of view. */
  get wantsCloseUp(): boolean {
    const sight = sightOf(this.seeing)
    const { collision, camera } = sight
    if (!collision) return false
    const close = cameraOn(collision, sight)
    return (
      close.pixelsPerMetre >= WORTH_ZOOMING * camera.pixelsPerMetre ||
      !contains(visibleBox(camera), close.centre)
    )
  }

  /** Shows the set-up, and all that the run has taken beyond it. */
  fitAll(): void {
    const { view, document } = this.seeing
    const sight = sightOf(this.seeing)
    const { experiment, frame } = sight
    const { arena, balls } = experiment
    this.fitsFlight =
      frame !== undefined && (arena.boundary === 'open' || (arena.boundary === 'walls' && isCarried(sight)))
    if (!this.fitsFlight) return view.fit()
    const lab =
      arena.boundary === 'walls' ? sceneBox(experiment) : circleBox(document.experiment.arena.origin)
    view.fit(balls.reduce((box, { radius }, i) => union(box, circleBox(placeOf(sight, i), radius)), lab))
  }

  toggleCloseUp(): void {
    if (this.isCloseUp) return this.endCloseUp()
    this.set({ before: this.seeing.view.state })
    this.followCollision()
  }

  private followRewind(): void {
    const { view, playback, document } = this.seeing
    if (!playback.state.atStart || !this.fitsFlight || document.state.gesture) return
    this.fitsFlight = false
    if (view.state.fitted) view.fit()
  }

  private followCollision(): void {
    const { view, document, results } = this.seeing

    if (!this.isCloseUp || document.state.gesture) return
    const sight = sightOf(this.seeing)
    const { collision } = sight
    if (!collision) return this.endCloseUp()
    const camera = cameraOn(collision, sight)
    const sides = knownSides(collision)
    const { balls } = results.viewedCollision()!
    const fastest = balls.reduce(
      (most, ball) => Math.max(most, ...sides.map((side) => magnitude(ball[side]))),
      0
    )
    const reach = (CLOSE_UP.arrow * Math.min(camera.width, camera.height)) / camera.pixelsPerMetre
    view.set({ camera, fitted: false, ...(fastest > 0 && { arrowTime: reach / fastest }) })
  }

  private endCloseUp(): void {
    const { view } = this.seeing
    const { width, height } = view.camera
    const before = this.state.before!
    this.set({ before: undefined })
    view.set(before)
    if (width !== before.camera.width || height !== before.camera.height) view.resize(width, height)
  }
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
