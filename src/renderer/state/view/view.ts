import { createStore } from 'zustand/vanilla'
import { arenaBox, boxOfAll, trackLine, union, type Box } from '../../../experiment/edits/bounds'
import type { Experiment } from '../../../experiment/experiment'
import type { Vector } from '../../../physics/vector'
import { suitableArrowTime, typicalSpeed } from './arrowScale'
import { framing, pinned, toScreen, type Camera } from './camera'
import { currentExperiment, documentStore } from '../document'

/** How the scene is looked at. None of it is saved with the experiment, or undone. */
export interface ViewState {
  readonly camera: Camera
  /** True until the user pans or zooms: the camera then no longer follows the canvas's or arena's size. */
  readonly fitted: boolean
  /** A velocity is drawn as the distance covered in this many seconds. */
  readonly arrowTime: number
}

export const viewStore = createStore<ViewState>(() => ({
  camera: { width: 900, height: 400, centre: [0, 0], pixelsPerMetre: 1 },
  fitted: true,
  arrowTime: 1
}))
const { getState, setState } = viewStore

export const currentCamera = (): Camera => getState().camera
export const moveCamera = (camera: Camera): void => setState({ camera, fitted: false })

/** Pans by the least that brings a point into view. */
export function bringIntoView(point: Vector): void {
  const camera = currentCamera()
  const { x, y } = toScreen(camera, point)
  const within = (pixels: number, size: number) => Math.min(Math.max(pixels, 16), size - 16)
  const at = { x: within(x, camera.width), y: within(y, camera.height) }
  if (at.x !== x || at.y !== y) moveCamera(pinned(camera, point, at))
}

export function resizeView(width: number, height: number): void {
  setState({ camera: { ...currentCamera(), width, height } })
  if (getState().fitted) frameScene()
}

/** Shows the whole set-up, and any other box given, with arrows of a length that suits it. */
export function fitView(also?: Box): void {
  frameScene(also)
  setState({ arrowTime: arrowTimeFor(typicalSpeed(currentExperiment())) })
}

function frameScene(also?: Box): void {
  const scene = sceneBox(currentExperiment())
  setState({ camera: framing(currentCamera(), also ? union(scene, also) : scene), fitted: true })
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

function arrowTimeFor(speed: number): number {
  const { min, max } = sceneBox(currentExperiment())
  return suitableArrowTime(speed, Math.max(max[0] - min[0], max[1] - min[1]))
}

/** Arrows keep their scale, so that they can be compared, until a typed value makes it useless. */
function keepArrowsUseful(speed: number): void {
  const suitable = arrowTimeFor(speed)
  const ratio = getState().arrowTime / suitable
  if (speed > 0 && (ratio > 3 || ratio < 1 / 8)) setState({ arrowTime: suitable })
}

documentStore.subscribe((now, before) => {
  if (now.opened !== before.opened) return fitView()
  if (now.experiment === before.experiment || now.gesture || before.gesture) return
  const resized = now.experiment.arena !== before.experiment.arena
  if (resized || now.experiment.physics.track !== before.experiment.physics.track) frameScene()
  const speed = typicalSpeed(now.experiment)
  if (resized || speed !== typicalSpeed(before.experiment)) keepArrowsUseful(speed)
})

fitView()
