// What is left of a run while its results are hidden: where the balls are, and what the set-up itself tells.
// Each of these names what it lets through, so anything that is added later is kept back. A hidden number is NaN.
import { withGivensVeiled } from '../../experiment/assignment/copies'
import type { Experiment } from '../../experiment/experiment'
import type { Collision } from '../../physics/collision'
import { STATE_SIZE } from '../../physics/scene'
import type { Vector } from '../../physics/vector'
import type { Frame } from './frames'
import { splitNotes } from './splitNotes'

export const HIDDEN: Vector = [NaN, NaN]

const UNSEEN = [NaN, NaN, NaN] as const

export const isKnown = ([x]: Vector): boolean => !Number.isNaN(x)

/** The sides of a collision whose velocities are not hidden. */
export const knownSides = ({ balls: [ball] }: Collision) =>
  (['before', 'after'] as const).filter((side) => isKnown(ball[side]))

/** The balls bring to any later collision the result of an earlier one. */
export const comesFirst = ({ number }: Collision): boolean => number === 1

export function veiledCollision(collision: Collision): Collision {
  const { kind, number, time, exact, contacts, balls, restitution, released, step } = collision
  const unknown = { kinetic: NaN, momentum: HIDDEN }
  return {
    kind: kind === 'burst' || kind === 'jerk' ? kind : 'bounce',
    number,
    time,
    exact,
    contacts: contacts.map(({ ball, other, point, normal }) => ({
      ball,
      other,
      point,
      normal,
      impulse: NaN
    })),
    balls: balls.map(({ index, position, before, turning }) => ({
      index,
      position,
      before: comesFirst(collision) ? before : HIDDEN,
      after: HIDDEN,
      ...(turning && { turning: { before: comesFirst(collision) ? turning.before : UNSEEN, after: UNSEEN } })
    })),
    ...(collision.soft && { soft: { start: NaN, peakForce: NaN, peakTime: NaN, overlap: NaN } }),
    ...(kind === 'jerk' && { links: collision.links!.map(({ index }) => ({ index, impulse: NaN })) }),
    restitution: kind === 'bounce' ? restitution : NaN,
    dissipated: NaN,
    released,
    fixedImpulse: HIDDEN,
    before: comesFirst(collision) ? collision.before : unknown,
    after: unknown,
    step: step && {
      frame: step.frame,
      overlap: step.overlap,
      responded: false,
      corrected: balls.map(({ position }) => position),
      solverError: NaN,
      solverMomentumError: HIDDEN
    }
  }
}

export function veiledFrame(frame: Frame): Frame {
  const { time, balls, trails, centrePath, step, orientations, pocketed } = frame
  const places = new Float64Array(balls.length).fill(NaN)
  for (let at = 0; at < balls.length; at += STATE_SIZE) {
    places[at] = balls[at]
    places[at + 1] = balls[at + 1]
  }
  const found = step && { phase: step.phase, contacts: step.contacts.map(veiledCollision) }
  const turning = frame.turning?.map(() => NaN)
  const paths = trails?.map(({ ball, points }) => ({ ball, points }))
  const walls = frame.walls?.map((value, at) => (at % STATE_SIZE < 2 ? value : NaN))
  return {
    time,
    balls: places,
    walls,
    turning,
    orientations,
    pocketed,
    trails: paths,
    centrePath,
    step: found
  }
}

/** The file holds results too: the lab's work, the answers in its notes, and what a student is to find. */
export const veiledExperiment = (experiment: Experiment): Experiment => ({
  ...withGivensVeiled(experiment),
  notes: splitNotes(experiment.notes).task,
  measured: undefined,
  runs: [],
  sweeps: []
})
