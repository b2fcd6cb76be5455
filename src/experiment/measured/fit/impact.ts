// What lies between two stretches of coasting, and whether it can be a collision or a burst.
import { square } from '../../../physics/elementary'
import { add, dot, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { sum } from '../../collections'
import { quote } from '../../fault'
import { SIDES, type Side, type Stretch } from '../motion'
import { at, type Coast } from './coast'

/** One body, or two. */
export type Passage = Readonly<Record<Side, Coast>> & { readonly name: string }

/** How the motion after differs from the motion before, if both are carried on to one time. */
export function jumpOf({ before, after }: Passage, part: 'position' | 'velocity', time: number) {
  const [from, to] = [at(before, part, time), at(after, part, time)]
  const value = subtract(to.value, from.value)
  return { value, size: magnitude(value), error: magnitude([from.error, to.error]) }
}

/** When the paths before and after cross, by Newton's method. For a soft bumper, that is the middle of its impulse. */
export function crossingOf(passages: readonly Passage[], near: number): number {
  let time = near
  for (let step = 0; step < 4; step++) {
    const terms = passages.map((passage) => {
      const [gap, change] = [jumpOf(passage, 'position', time), jumpOf(passage, 'velocity', time)]
      const weight = 1 / square(gap.error)
      return [weight * dot(gap.value, change.value), weight * square(change.size)]
    })
    time -= sum(terms.map(([top]) => top)) / sum(terms.map(([, bottom]) => bottom))
  }
  return time
}

const unit = (vector: Vector) => scale(vector, 1 / magnitude(vector))

/** The way that the first body presses: against its change of velocity, and with the other's. */
export function pressOf([first, second]: readonly Passage[], time: number): Vector {
  const other = second ? jumpOf(second, 'velocity', time).value : ([0, 0] as const)
  return unit(subtract(other, jumpOf(first, 'velocity', time).value))
}

/** Where a body is at the collision: midway between its two paths. */
export const placeOf = ({ before, after }: Passage, time: number): Vector =>
  scale(add(at(before, 'position', time).value, at(after, 'position', time).value), 1 / 2)

/** A track, or a lone body, has no centres to go by. */
export function normalOf(passages: readonly Passage[], time: number): Vector {
  if (passages.length === 1 || passages[0].before.states.length === 1) return pressOf(passages, time)
  const [first, second] = passages.map((passage) => placeOf(passage, time))
  return unit(subtract(second, first))
}

/** How fast they close along a line. A lone body closes on something fixed. */
export function closingOf(passages: readonly Passage[], side: Side, normal: Vector, time: number) {
  const [first, second] = passages.map((passage) => at(passage[side], 'velocity', time))
  return {
    value: dot(subtract(first.value, second?.value ?? [0, 0]), normal),
    error: magnitude([first.error, second?.error ?? 0])
  }
}

export const changeAlike = ([first, second]: readonly Passage[], time: number): boolean =>
  second !== undefined &&
  dot(jumpOf(first, 'velocity', time).value, jumpOf(second, 'velocity', time).value) > 0

/** Something is beyond doubt at this many standard errors. */
export const SURELY = 4
/** A body whose velocity changes by less than this share of the other's took no part. */
const LEAST_SHARE = 0.01

/** Whether two bodies were at rest, or moved as one, until something drove them apart, as carts with a spring are. */
export function isBurst(passages: readonly Passage[], time: number): boolean {
  if (passages.length === 1) return false
  const [first, second] = passages.map(({ before }) => at(before, 'velocity', time))
  const [one, other] = passages.map((passage) => jumpOf(passage, 'velocity', time).size)
  return magnitude(subtract(first.value, second.value)) < (one + other) / 20
}

/**
 * Whether some coasts are really part of the contact, as a limp bumper's long push is. They then drive the bodies
 * apart far harder than drag does in the `others`.
 */
export function arePressed(coasts: readonly Coast[], others: readonly Coast[], normal: Vector): boolean {
  const [first, second] = coasts.map((coast) => at(coast, 'acceleration'))
  const apart = dot(subtract(second?.value ?? [0, 0], first.value), normal)
  const drags = others.map((coast) => at(coast, 'acceleration'))
  const error = magnitude([first.error, second?.error ?? 0])
  const drag = Math.max(...drags.map(({ size, error }) => size + error))
  return apart > 2.5 * error + 2 * drag
}

export interface Flaw {
  readonly cause:
    'none' | 'few' | 'unsteady' | 'unchanged' | 'apart' | 'facing' | 'parting' | 'through' | 'origin'
  readonly message: string
}

/** Why what happens in a gap is no one collision or burst, if it is not. `step` is the time between rows. */
export function flawOf(passages: readonly Passage[], [from, to]: Stretch, step: number): Flaw | undefined {
  const middle = (from + to) / 2
  const changes = passages.map((passage) => jumpOf(passage, 'velocity', middle))
  const largest = Math.max(...changes.map(({ size }) => size))
  const idle = changes.findIndex(
    ({ size, error }) => !(size > SURELY * error && size > LEAST_SHARE * largest)
  )
  if (idle >= 0) {
    const message = `The velocity of ${quote(passages[idle].name)} does not change between the stretches by more than its error.`
    return { cause: 'unchanged', message }
  }

  const time = crossingOf(passages, middle)
  // Two sensors' clocks can be a row apart.
  const slack = (to - from) / 8 + step
  const broken = passages.find((passage, body) => {
    const { size, error } = jumpOf(passage, 'position', Math.min(Math.max(time, from), to))
    return !(size <= SURELY * error + slack * changes[body].size)
  })
  if (broken) {
    const message = `The paths of ${quote(broken.name)} before and after do not meet at the collision. Something else happened between the stretches.`
    return { cause: 'apart', message }
  }

  if (changeAlike(passages, time)) {
    const advice = passages[0].before.states.length === 1 ? ' One sensor may face the other way.' : ''
    return {
      cause: 'facing',
      message: `Both velocities change the same way, which no collision does.${advice}`
    }
  }
  const normal = pressOf(passages, time)
  const [closing, later] = SIDES.map((side) => closingOf(passages, side, normal, time))
  const wasClosing = closing.value > SURELY * closing.error && closing.value > largest / 5
  if (!wasClosing && !isBurst(passages, time))
    return {
      cause: 'parting',
      message: 'Nothing was closing in beforehand, so this is a push and no collision.'
    }
  const [before, after] = SIDES.map((side) => passages.map((passage) => passage[side]))
  if (arePressed(after, before, normal)) {
    const message = 'The contact seems to go on into the stretch after. Let that begin later.'
    return { cause: 'unsteady', message }
  }
  if (later.value > SURELY * later.error + closing.value / 10) {
    const what = passages.length > 1 ? 'The bodies go on closing' : 'The body only slows, and goes on'
    return { cause: 'through', message: `${what} afterwards, so this is no collision.` }
  }
}
