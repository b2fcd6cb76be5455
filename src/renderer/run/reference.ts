import { createStore } from 'zustand/vanilla'
import type { Experiment } from '../../experiment/experiment'
import { frameShift } from '../../experiment/recording/paths/frameShift'
import { packBalls } from '../../experiment/toScene'
import type { Collision } from '../../physics/collision'
import {
  ballVelocities,
  centreVelocities,
  collisionIn,
  LAB,
  originOf,
  totalMass,
  type FrameVelocities,
  type Origin,
  type Reference
} from '../../physics/measure/reference'
import type { SceneBalls } from '../../physics/scene'
import type { Vector } from '../../physics/vector'
import { currentExperiment, documentStore } from '../state/document'
import { currentFrame } from './frames'
import { runStore } from './runState'

/** The frame of reference that the view goes with, and that velocities, momenta and energies are shown in. */
export const referenceStore = createStore<{ readonly reference: Reference }>(() => ({ reference: 'lab' }))

export const currentReference = (): Reference => referenceStore.getState().reference

export function viewFrom(reference: Reference): void {
  if (reference !== currentReference()) referenceStore.setState({ reference })
}

// The frame stays with its ball when others are added or deleted, and falls back to the lab without it.
documentStore.subscribe(({ experiment: { balls }, opened }, before) => {
  const reference = currentReference()
  if (opened !== before.opened) return viewFrom('lab')
  if (typeof reference !== 'number' || balls.length === before.experiment.balls.length) return
  const index = balls.findIndex(({ name }) => name === before.experiment.balls[reference]?.name)
  viewFrom(index < 0 ? 'lab' : index)
})

/** Such as `Lab frame` or `A’s frame`. */
export function referenceName(reference: Reference, { balls }: Experiment): string {
  if (typeof reference === 'number') return `${balls[reference]?.name}’s frame`
  return reference === 'lab' ? 'Lab frame' : 'Centre-of-mass frame'
}

let packed: { experiment: Experiment; balls: SceneBalls } | undefined

function packedBalls(): SceneBalls {
  const experiment = currentExperiment()
  if (packed?.experiment !== experiment) packed = { experiment, balls: packBalls(experiment) }
  return packed.balls
}

/** The frame's origin at the playhead. For the centre of mass this sums over the balls, so ask once. */
export function currentOrigin(reference = currentReference()): Origin {
  if (reference === 'lab') return LAB
  const { mass, state } = packedBalls()
  return originOf(reference, currentFrame()?.balls ?? state, mass)
}

/** How far the frame of reference has moved between the start and the playhead. */
export function currentShift(): Vector {
  const [reference, frame] = [currentReference(), currentFrame()]
  if (reference === 'lab' || !frame) return LAB.position
  return frameShift({ ...currentExperiment(), balls: packedBalls() }, reference, frame.time, frame.balls)
}

/** The frame's velocity just before and just after the collision at the playhead. */
export function frameVelocities(collision: Collision): FrameVelocities {
  const reference = currentReference()
  if (reference === 'lab') return { before: LAB.velocity, after: LAB.velocity }
  if (reference === 'centre') return centreVelocities(collision, totalMass(packedBalls().mass))
  const records = [collision, ...runStore.getState().restOfInstant]
  return ballVelocities(reference, records, currentOrigin().velocity)
}

/** The collision at the playhead, as the frame of reference sees it. */
export const viewedCollision = (collision: Collision): Collision =>
  currentReference() === 'lab'
    ? collision
    : collisionIn(collision, totalMass(packedBalls().mass), frameVelocities(collision))
