import { createStore } from 'zustand/vanilla'
import { arenaBox, boxOf, union } from '../../experiment/edits/bounds'
import { everything } from '../../experiment/edits/objects'
import { suitableArrowTime, typicalSpeed } from './arrowScale'
import { framing, type Camera } from './camera'
import { currentExperiment, documentStore } from './document'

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

export function resizeView(width: number, height: number): void {
  setState({ camera: { ...currentCamera(), width, height } })
  if (getState().fitted) frameScene()
}

/** Shows the whole set-up, with arrows of a length that suits it. */
export function fitView(): void {
  frameScene()
  setState({ arrowTime: arrowTimeFor(typicalSpeed(currentExperiment())) })
}

function frameScene(): void {
  const experiment = currentExperiment()
  const arena = arenaBox(experiment.arena)
  const isPeriodic = experiment.arena.boundary === 'periodic'
  const scene = isPeriodic ? arena : union(arena, boxOf(experiment, everything(experiment)))
  setState({ camera: framing(currentCamera(), scene), fitted: true })
}

function arrowTimeFor(speed: number): number {
  const { width, height, pixelsPerMetre } = currentCamera()
  return suitableArrowTime(speed, Math.min(width, 2.5 * height) / pixelsPerMetre)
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
  if (resized) frameScene()
  const speed = typicalSpeed(now.experiment)
  if (resized || speed !== typicalSpeed(before.experiment)) keepArrowsUseful(speed)
})

fitView()
