import type { Remote } from 'comlink'
import { createStore } from 'zustand/vanilla'
import { samePoint } from '../../../experiment/edits/geometry'
import { obstructionOf, type Obstruction } from '../../../experiment/edits/room/obstruction'
import type { Ball, Experiment } from '../../../experiment/experiment'
import { toScene } from '../../../experiment/toScene'
import { playbackStore } from '../../run/runState'
import { inWorker } from '../../workers/inWorker'
import { documentStore } from '../document'
import { showError } from '../notices'
import type { OverlapWorker } from './overlapWorker'

const NONE: Obstruction = { overlapping: [], outside: [], example: undefined }

/** To search more balls than this would hold up the window. */
const CROWD = 20_000

/** What keeps the set-up from running. In a crowd it is known a moment after the edit. */
export const overlapStore = createStore<Obstruction>(() => NONE)

export function isObstructed(): boolean {
  const { overlapping, outside } = overlapStore.getState()
  return overlapping.length + outside.length > 0
}

const samePlace = (a: Ball, b: Ball) => a.radius === b.radius && samePoint(a.position, b.position)

const overlapAlike = (a: Experiment, b: Experiment) =>
  a.physics.solver === b.physics.solver &&
  (['arena', 'walls', 'pegs'] as const).every((key) => a[key] === b[key]) &&
  (a.balls === b.balls ||
    (a.balls.length === b.balls.length && a.balls.every((ball, i) => samePlace(ball, b.balls[i]))))

/** The set-up that the store speaks of, or is about to. */
let searched: Experiment | undefined
let searching: AbortController | undefined

function refresh(): void {
  const { experiment, gesture } = documentStore.getState()
  const isKnown = searched && overlapAlike(searched, experiment)
  searched = isKnown ? experiment : undefined
  if (isKnown) return
  searching?.abort()
  // A gesture never makes an overlap, so there is no need to search at each move of the pointer.
  if (gesture && !isObstructed()) return
  const isCrowd = experiment.balls.length > CROWD
  // The stepped solver starts from any overlap. A crowd is searched only once the run has met one.
  const mayOverlap = experiment.physics.solver === 'exact' && (!isCrowd || playbackStore.getState().obstacle)
  if (mayOverlap) searched = experiment
  overlapStore.setState(mayOverlap && !isCrowd ? obstructionOf(toScene(experiment)) : NONE, true)
  if (mayOverlap && isCrowd) searchInWorker(experiment)
}

function searchInWorker(experiment: Experiment): void {
  const { signal } = (searching = new AbortController())
  const worker = new Worker(new URL('./overlapWorker.ts', import.meta.url), { type: 'module' })
  inWorker(worker, signal, (remote: Remote<OverlapWorker>) => remote.obstructionOf(toScene(experiment))).then(
    (found) => signal.aborted || overlapStore.setState(found, true),
    ({ message }: Error) => signal.aborted || showError('The overlaps could not be marked.', message)
  )
}

documentStore.subscribe(refresh)
playbackStore.subscribe(refresh)
