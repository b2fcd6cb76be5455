import type { Experiment } from '../../../experiment/experiment'
import { targetName } from '../../../experiment/names'
import type { Collision } from '../../../physics/collision'
import { encounterOf, type Encounter } from '../../../physics/explain/encounter'
import { shortestOffset } from '../../../physics/periodic'
import type { Scene, Target } from '../../../physics/scene'
import { PILE_ERROR } from '../../../physics/tolerances'
import { magnitude, subtract, type Vector } from '../../../physics/vector'
import type { Notation } from '../../state/preferences'
import { recordedSteps, sharedBurstSteps, simultaneousSteps } from './steps/contactSteps'
import { fixedSteps } from './steps/fixedSteps'
import { correctionStep, reflectionSteps, testSteps } from './steps/frameByFrameSteps'
import { groupBounceSteps, stickingSteps } from './steps/groupSteps'
import {
  basisSteps,
  burstSteps,
  lossStep,
  projectionSteps,
  schoolSteps,
  vectorSteps
} from './steps/pairSteps'
import {
  answers,
  MOST_LISTED,
  step,
  unit,
  writerFor,
  type Step,
  type Working,
  type Writer
} from './steps/writer'

/** A collision, and the frame of reference that it is seen from. */
export interface Subject {
  readonly experiment: Experiment
  readonly scene: Scene
  readonly collision: Collision
  /** The frame's own velocity. A collision can change it, if the frame rides on a ball. */
  readonly frame: { readonly name: string; readonly before: Vector; readonly after: Vector }
}

export interface Solution {
  /** What to know before reading the steps. */
  readonly remarks: readonly string[]
  readonly steps: readonly Step[]
  /** Whether the notation makes any difference. */
  readonly hasNotations: boolean
}

const AT_REST: Vector = [0, 0]
const NOTATIONS = { projection: projectionSteps, basis: basisSteps, vector: vectorSteps }

const JAM =
  'These balls are wedged, with no room to move. Bouncing would go on for ever in no time at all, so their motion against one another is stopped, and its energy is counted as lost.'
const PILE = `This impact is in a pile, where there are too many to time one by one. It was resolved at the edge of a short time step, perhaps across a small gap, and its impulses are good to about ${100 * PILE_ERROR}%.`

const withArticle = (experiment: Experiment, target: Target): string =>
  (target.kind === 'side' ? 'the ' : '') + targetName(experiment, target)

/** Where a collision has more balls than are listed, those that touch are the ones to show. */
export function withContactsFirst(collision: Collision): Collision {
  if (collision.balls.length <= MOST_LISTED) return collision
  const touching = new Set(
    collision.contacts.flatMap(({ ball, other }) => (other.kind === 'ball' ? [ball, other.index] : ball))
  )
  const rank = ({ index }: { index: number }) => (touching.has(index) ? 0 : 1)
  return { ...collision, balls: collision.balls.toSorted((a, b) => rank(a) - rank(b)) }
}

export function solve(subject: Subject, notation: Notation): Solution {
  const { experiment, scene, collision, frame } = subject
  const { kind, contacts, step: found } = collision
  // Walls are at rest in the lab alone, and plain reflection mirrors the lab's velocities.
  const needsLab =
    contacts.some(({ other }) => other.kind !== 'ball') || scene.stepped?.response === 'reflect'
  const working = needsLab ? AT_REST : frame.before
  const encounter = encounterOf(scene, collision, working)
  const recorded = collision.balls.map(({ after }) => subtract(after, working))
  const names = collision.balls.map(({ index }) => experiment.balls[index].name)
  const fastest = recorded.reduce((most, velocity) => Math.max(most, magnitude(velocity)), magnitude(working))
  const w = writerFor(encounter.balls, names, scene.track, fastest)
  const nameOf = (k: number) =>
    `${experiment.balls[contacts[k].ball].name} with ${withArticle(experiment, contacts[k].other)}`

  const worked = work(subject, encounter, w, notation, nameOf)
  // A formula is shown only if it gives what happened. None does for a group that reaches round the arena.
  const holds = worked?.after.every(
    (after, k) => magnitude(subtract(after, recorded[k])) <= 1e-6 * w.speedScale
  )
  const steps = [...(worked && holds ? worked.steps : recordedSteps(w, encounter, recorded, nameOf))]

  if (found && scene.stepped) {
    const moves = collision.balls.map(({ position }, k) =>
      shortestOffset(scene.arena, subtract(found.corrected[k], position))
    )
    steps.unshift(...testSteps(w, found, contacts[0].normal, scene.stepped))
    steps.push(correctionStep(w, moves, scene.stepped))
  }
  const differs = (a: Vector, b: Vector) => magnitude(subtract(a, b)) > 1e-10 * w.speedScale
  const changesFrame = differs(working, frame.after)
  if (changesFrame) {
    const seen = collision.balls.map(({ after }) => subtract(after, frame.after))
    const moving = `${w.bold('V')} = ${w.velocity(frame.after)}${unit('m/s')}`
    steps.push(
      step(
        `Last, see it from ${frame.name}, which now moves through the lab at V.`,
        moving,
        ...answers(w, seen)
      )
    )
  }

  const remarks = [
    kind === 'jam' && JAM,
    !collision.exact && !scene.stepped && PILE,
    needsLab && (changesFrame || differs(working, frame.before)) && 'It is worked in the lab’s frame.',
    !needsLab && changesFrame && `It is worked in ${frame.name} as that moved before the collision.`,
    w.key
  ]
  return {
    remarks: remarks.filter((remark): remark is string => Boolean(remark)),
    steps,
    hasNotations: worked?.hasNotations === true
  }
}

/** Picks the explanation that is true of this sort of collision. */
function work(
  { experiment, scene, collision }: Subject,
  encounter: Encounter,
  w: Writer,
  notation: Notation,
  nameOf: (contact: number) => string
): (Working & { hasNotations?: boolean }) | undefined {
  const { kind, restitution: e } = collision
  const { balls, bodies, contacts } = encounter
  if (kind === 'jam') return undefined
  if (kind === 'overlap') return { steps: [], after: balls.map(({ velocity }) => velocity) }
  if (kind === 'burst' && contacts.length > 1) return sharedBurstSteps(w, encounter, nameOf)
  if (kind === 'burst') return burstSteps(w, collision.released)
  if (kind === 'stick') return stickingSteps(w)
  if (contacts.length !== 1 || !(collision.exact || scene.stepped))
    return simultaneousSteps(w, encounter, e, nameOf)
  if (bodies.length < balls.length) return groupBounceSteps(w, encounter, e)
  if (contacts[0].other === undefined)
    return fixedSteps(w, contacts[0].normal, e, withArticle(experiment, collision.contacts[0].other))
  if (scene.stepped?.response === 'reflect') return reflectionSteps(w)

  const { steps, after } = (scene.track ? schoolSteps : NOTATIONS[notation])(w, e)
  return { steps: e < 1 ? [...steps, lossStep(w, e)] : steps, after, hasNotations: !scene.track }
}
