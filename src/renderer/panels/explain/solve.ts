import type { Experiment } from '../../../experiment/experiment'
import { targetName } from '../../../experiment/names'
import type { Collision } from '../../../physics/collision'
import { encounterOf, type Encounter } from '../../../physics/explain/encounter'
import { turningEnergy } from '../../../physics/explain/mover'
import { shortestOffset } from '../../../physics/periodic'
import type { Scene, Target } from '../../../physics/scene'
import { magnitude, subtract, type Vector } from '../../../physics/vector'
import type { Digits } from '../../numbers/digits'
import type { Notation } from '../../state/preferences'
import { recordedSteps, sharedBurstSteps, simultaneousSteps } from './steps/contactSteps'
import { fixedSteps } from './steps/fixedSteps'
import { frictionSteps, rubs } from './steps/frictionSteps'
import { correctionStep, reflectionSteps, testSteps } from './steps/frameByFrameSteps'
import { groupBounceSteps, stickingSteps } from './steps/groupSteps'
import { distance, isAsFound } from './steps/laws'
import { linkSteps, riseSteps } from './steps/linkSteps'
import {
  basisSteps,
  burstSteps,
  lossStep,
  projectionSteps,
  schoolSteps,
  vectorSteps,
  type Bounce
} from './steps/pairSteps'
import { softSteps } from './steps/softSteps'
import { movingWallSteps, thermalSteps } from './steps/wallSteps'
import { derived, minus, type Quantity } from './writer/formula'
import { step, type Step } from './writer/lines'
import { print, type PrintedStep } from './writer/print'
import { chosen, MOST_LISTED, symbolsFor, type Symbols, type Working } from './writer/symbols'
import { asItShouldBe, codeStep, movedStep, wasByCode } from './steps/codeSteps'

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
  readonly steps: readonly PrintedStep[]
  /** Whether the notation makes any difference. */
  readonly hasNotations: boolean
}

const AT_REST: Vector = [0, 0]
const NOTATIONS = { projection: projectionSteps, basis: basisSteps, vector: vectorSteps }

const JAM =
  'These balls are wedged, with no room to move. Bouncing would go on for ever in no time at all, so their motion against one another is stopped, and its energy is counted as lost.'
const HEAP =
  'This impact is in a heap, where there are too many to time one by one. It was resolved at the start of a short time step, perhaps across a small gap.'

const NO_SLIP = 'The surfaces do not slip past one another, so friction gives no impulse.'

export const withArticle = (experiment: Experiment, target: Target): string =>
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

/** What Explain prints of a collision. */
export function solve(digits: Digits, subject: Subject, notation: Notation): Solution {
  const { remarks, steps, hasNotations } = workOut(subject, notation)
  return { remarks, steps: print(digits, steps), hasNotations }
}

/** The solution before it is rounded. */
export function workOut(subject: Subject, notation: Notation) {
  const isByCode = wasByCode(subject)
  if (isByCode) subject = { ...subject, collision: asItShouldBe(subject.collision) }
  const { experiment, scene, collision, frame } = subject
  const { kind, contacts, step: found } = collision
  // Walls and links' fixed ends are at rest in the lab alone, and plain reflection mirrors the lab's velocities.
  const needsLab =
    contacts.some(({ other }) => other.kind !== 'ball') ||
    collision.links !== undefined ||
    scene.stepped?.response === 'reflect'
  const working = needsLab ? AT_REST : frame.before
  const encounter = encounterOf(scene, collision, working)
  const recorded = collision.balls.map(({ after }) => subtract(after, working))
  const names = collision.balls.map(({ index }) => experiment.balls[index].name)
  const fastest = recorded.reduce((most, velocity) => Math.max(most, magnitude(velocity)), magnitude(working))
  const s = symbolsFor(encounter.balls, names, scene.track, fastest)
  const bounce = {
    e: chosen('e', collision.restitution),
    n: s.direction(s.bold('n'), encounter.contacts[0]?.normal ?? [1, 0]),
    justTouch: !scene.stepped
  }
  const nameOf = (k: number) =>
    `${experiment.balls[contacts[k].ball].name} with ${withArticle(experiment, contacts[k].other)}`

  const worked: ReturnType<typeof work> = collision.soft
    ? softSteps(s, encounter, bounce, scene.stiffness!, collision, recorded)
    : collision.links
      ? linkSteps(s, encounter, subject, recorded, nameOf)
      : work(subject, encounter, s, bounce, notation, nameOf)
  // A formula is shown only if it gives what happened. None does for a group that reaches round the arena.
  const holds =
    worked?.after.every((after, k) => isAsFound(s, after, recorded[k])) &&
    turnsAsRecorded(s, worked, collision)
  const shown =
    worked && (holds || isByCode) ? worked : recordedSteps(s, encounter, recorded, nameOf, collision)
  const steps = [...shown.steps, ...riseSteps(s, subject)]

  if (isByCode) steps.push(codeStep(s, recorded, !!holds))
  if (found && scene.stepped) {
    const moves = collision.balls.map(({ position }, k) =>
      shortestOffset(scene.arena, subtract(found.corrected[k], position))
    )
    steps.unshift(...testSteps(s, found, bounce.n, scene.stepped))
    steps.push(isByCode ? movedStep(s, moves) : correctionStep(s, moves, scene.stepped))
  }
  const differs = (a: Vector, b: Vector) => magnitude(subtract(a, b)) > 1e-10 * s.speed.scale
  const changesFrame = differs(working, frame.after)
  if (changesFrame && (holds || !isByCode))
    steps.push(frameStep(s, shown.after, frame.name, subtract(frame.after, working)))

  const remarks = [
    kind === 'jam' && JAM,
    kind === 'bounce' && contacts.some(({ friction }) => friction) && !contacts.some(rubs) && NO_SLIP,
    !collision.exact && !scene.stepped && HEAP,
    needsLab && (changesFrame || differs(working, frame.before)) && 'It is worked in the lab’s frame.',
    !needsLab && changesFrame && `It is worked in ${frame.name} as that moved before the collision.`,
    s.key
  ]
  return {
    remarks: remarks.filter((remark): remark is string => Boolean(remark)),
    steps,
    after: shown.after,
    turned: shown.turned,
    hasNotations: worked?.hasNotations === true
  }
}

const turnsAsRecorded = (s: Symbols, { turned = [] }: Working, { balls }: Collision) =>
  turned.every(({ spin, roll }, k) => {
    const found = [...(roll ?? s.turning![k].roll).value, ...spin.value]
    return balls[k].turning!.after.every(
      (part, axis) => Math.abs(part - found[axis]) <= 1e-6 * s.spinKind(k).scale
    )
  })

/** The answers as the table has them, where its frame moves at `velocity` through that of the working. */
function frameStep(s: Symbols, after: readonly Quantity[], name: string, velocity: Vector): Step {
  const rider = after.find((each) => distance(each, velocity) <= 1e-10 * s.speed.scale)
  const own = rider ?? s.vector(s.bold('U'), velocity, { ...s.speed, unit: 'm/s' })
  const seen = s.track ? "v'" : `${s.bold('v')}''`
  return step(
    `Last, take away the velocity that ${name} now has${rider ? '' : ', U'}. That gives the velocities seen from it, as in the table.`,
    !rider && own,
    ...after.map((each, k) => derived(seen + s.tag(k), minus(each, own), s.answer))
  )
}

/** Picks the explanation that is true of this sort of collision. */
function work(
  { experiment, scene, collision }: Subject,
  encounter: Encounter,
  s: Symbols,
  bounce: Bounce,
  notation: Notation,
  nameOf: (contact: number) => string
): (Working & { hasNotations?: boolean }) | undefined {
  const { kind, restitution } = collision
  const { balls, bodies, contacts } = encounter
  if (kind === 'jam') return undefined
  if (kind === 'overlap') return { steps: [], after: s.v }
  if (kind === 'burst' && contacts.length > 1) return sharedBurstSteps(s, encounter, nameOf)
  if (kind === 'burst') return burstSteps(s, bounce.n, collision.released)
  // A track keeps a group from turning, and takes its balls' spin.
  if (kind === 'stick') return scene.track && balls.some(turningEnergy) ? undefined : stickingSteps(s)
  if (collision.contacts.some(({ wallVelocity, thermal }) => wallVelocity ?? thermal)) {
    const [contact] = collision.contacts
    if (contacts.length > 1 || balls.length > 1 || !collision.exact || rubs(contact)) return undefined
    const target = withArticle(experiment, contact.other)
    return contact.wallVelocity
      ? movingWallSteps(s, bounce, contact.wallVelocity, scene.walls[contact.other.index].mass, target)
      : thermalSteps(s, scene, contact, collision.balls[0].after, target)
  }
  if (collision.contacts.some(rubs)) {
    const [contact] = collision.contacts
    const isSimple = contacts.length === 1 && collision.exact && bodies.length === balls.length
    return isSimple
      ? frictionSteps(s, bounce, scene, contact, withArticle(experiment, contact.other))
      : undefined
  }
  if (contacts.length !== 1 || !(collision.exact || scene.stepped))
    return simultaneousSteps(s, encounter, bounce.e, nameOf)
  if (bodies.length < balls.length) return groupBounceSteps(s, encounter, bounce)
  if (contacts[0].other === undefined)
    return fixedSteps(s, bounce, withArticle(experiment, collision.contacts[0].other))
  if (scene.stepped?.response === 'reflect') return reflectionSteps(s, bounce.n)

  const { steps, after, approach } = (scene.track ? schoolSteps : NOTATIONS[notation])(s, bounce)
  const loss = restitution < 1 ? [lossStep(s, bounce.e, approach)] : []
  return { steps: [...steps, ...loss], after, hasNotations: !scene.track }
}
