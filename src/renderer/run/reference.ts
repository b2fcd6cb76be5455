import { createStore } from 'zustand/vanilla'
import { massOf, type Experiment } from '../../experiment/experiment'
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
import { STATE_SIZE } from '../../physics/scene'
import { currentExperiment, documentStore } from '../state/document'
import { currentFrame } from './frames'
import { runStore } from './runState'

/** The frame of reference that velocities, momenta and energies are shown in. */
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

let packed: { experiment: Experiment; mass: Float64Array; start: Float64Array } | undefined

function packedBalls() {
  const experiment = currentExperiment()
  if (packed?.experiment === experiment) return packed
  const { balls, physics } = experiment
  const [mass, start] = [new Float64Array(balls.length), new Float64Array(balls.length * STATE_SIZE)]
  balls.forEach((ball, index) => {
    mass[index] = massOf(ball, physics)
    start.set(ball.position, index * STATE_SIZE)
    start.set(ball.velocity, index * STATE_SIZE + 2)
  })
  return (packed = { experiment, mass, start })
}

/** The frame's origin at the playhead. For the centre of mass this sums over the balls, so ask once. */
export function currentOrigin(reference = currentReference()): Origin {
  if (reference === 'lab') return LAB
  const { mass, start } = packedBalls()
  return originOf(reference, currentFrame()?.balls ?? start, mass)
}

/** The frame's velocity just before and just after the collision at the playhead. */
export function frameVelocities(collision: Collision): FrameVelocities {
  const reference = currentReference()
  if (reference === 'lab') return { before: LAB.velocity, after: LAB.velocity }
  if (reference === 'centre') return centreVelocities(collision, totalMass(packedBalls().mass))
  const records = [collision, ...runStore.getState().restOfInstant]
  return ballVelocities(reference, records, currentOrigin().velocity)
}

/** The collision at the playhead, as the frame of reference sees it or a frame of the velocities given. */
export const viewedCollision = (collision: Collision, frame = frameVelocities(collision)): Collision =>
  currentReference() === 'lab' ? collision : collisionIn(collision, totalMass(packedBalls().mass), frame)
