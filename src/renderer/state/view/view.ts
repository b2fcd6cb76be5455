import { arenaBox, boxOfAll, trackLine, union, type Box } from '../../../experiment/edits/bounds'
import type { Experiment } from '../../../experiment/experiment'
import type { Vector } from '../../../physics/vector'
import type { DocumentState, OpenDocument } from '../document'
import { Store } from '../store'
import { suitableArrowTime, typicalSpeed } from './arrowScale'
import { framing, pinned, toScreen, type Camera } from './camera'

/** How the scene is looked at. None of it is saved with the experiment, or undone. */
export interface ViewState {
  readonly camera: Camera
  /** True until the user pans or zooms: the camera then no longer follows the canvas's or arena's size. */
  readonly fitted: boolean
  /** A velocity is drawn as the distance covered in this many seconds. */
  readonly arrowTime: number
}

export class View extends Store<ViewState> {
  constructor(private readonly document: OpenDocument) {
    const camera: Camera = { width: 900, height: 400, centre: [0, 0], pixelsPerMetre: 1 }
    super({ camera, fitted: true, arrowTime: 1 })
    this.fit()
  }

  get camera(): Camera {
    return this.state.camera
  }

  moveCamera(camera: Camera): void {
    this.set({ camera, fitted: false })
  }

  /** Pans by the least that brings a point into view. */
  bringIntoView(point: Vector): void {
    const { camera } = this
    const { x, y } = toScreen(camera, point)
    const within = (pixels: number, size: number) => Math.min(Math.max(pixels, 16), size - 16)
    const at = { x: within(x, camera.width), y: within(y, camera.height) }
    if (at.x !== x || at.y !== y) this.moveCamera(pinned(camera, point, at))
  }

  resize(width: number, height: number): void {
    this.set({ camera: { ...this.camera, width, height } })
    if (this.state.fitted) this.frameScene()
  }

  /** Shows the whole set-up, and any other box given, with arrows of a length that suits it. */
  fit(also?: Box): void {
    this.frameScene(also)
    this.set({ arrowTime: arrowTimeFor(this.document.experiment) })
  }

  follow({ experiment: before, gesture }: DocumentState): void {
    const now = this.document.experiment
    if (now === before || gesture || this.document.state.gesture) return
    const resized = now.arena !== before.arena
    if (resized || now.physics.track !== before.physics.track) this.frameScene()
    const speed = typicalSpeed(now)
    const isNewSpeed = speed !== typicalSpeed(before)
    if (speed === 0 || !(resized || isNewSpeed)) return
    // Arrows keep their scale, so that they can be compared, until a typed value makes it useless or the whole
    // scene is another, as when a pool table is undone.
    const arrowTime = arrowTimeFor(now)
    const ratio = this.state.arrowTime / arrowTime
    if (ratio > 3 || ratio < 1 / 8 || (resized && isNewSpeed)) this.set({ arrowTime })
  }

  private frameScene(also?: Box): void {
    const scene = sceneBox(this.document.experiment)
    this.set({ camera: framing(this.camera, also ? union(scene, also) : scene), fitted: true })
  }
}

export function sceneBox(experiment: Experiment): Box {
  const { arena, physics } = experiment
  const { min, max } = arenaBox(arena)
  // Of a track's arena, only a strip along the line is of interest.
  const [line, strip] = [trackLine(experiment), arena.width / 4]
  const floor: Box = physics.track
    ? { min: [min[0], Math.max(min[1], line - strip)], max: [max[0], Math.min(max[1], line + strip)] }
    : { min, max }
  return arena.boundary === 'periodic' && !physics.track ? floor : union(floor, boxOfAll(experiment))
}

export function arrowTimeFor(experiment: Experiment): number {
  const { min, max } = sceneBox(experiment)
  return suitableArrowTime(typicalSpeed(experiment), Math.max(max[0] - min[0], max[1] - min[1]))
}
