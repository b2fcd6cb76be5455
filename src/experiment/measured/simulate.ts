// The set-up that a fit describes.
import { square } from '../../physics/elementary'
import { add, dot, magnitude, scale, subtract, type Vector } from '../../physics/vector'
import { sum } from '../collections'
import { DEFAULT_PHYSICS, EMPTY_EXPERIMENT } from '../defaults'
import { movedBy, perpendicular, toDigits } from '../edits/geometry'
import { withSetup, type Ball, type Experiment, type Setup } from '../experiment'
import { frameOf } from '../import/imported'
import { MAX_LABEL_LENGTH } from '../limits'
import { withIds } from '../setup/ids'
import { defaultsOf } from '../setup/settings'
import type { Choice } from './analyse'
import { at } from './fit/coast'
import { combined, isNil } from './fit/estimates'
import type { Fitted } from './fit/fitCollision'
import { closingOf, placeOf, type Passage } from './fit/impact'
import { isMoving } from './fit/results'
import { sealMeasured } from './measured'
import { SIDES, type Motion } from './motion'

/** More digits than these would be false precision, and fewer would show in the residuals. */
const tidy = (value: number) => Number(value.toPrecision(6)) + 0
const tidied = (vector: Vector) => toDigits(vector, 6)

const ZERO: Vector = [0, 0]

/** As a label that a file can hold. */
export const sourceOf = (file: string, run: string): string =>
  [file, run]
    .filter(Boolean)
    .join(', ')
    .replace(/\p{Cc}+/gu, ' ')
    .slice(0, MAX_LABEL_LENGTH)

/** The experiment with the fitted set-up in place of its own, and with the measurements. */
export function withSimulated(
  experiment: Experiment,
  source: string,
  motion: Motion,
  { colliding, stretches }: Required<Choice>,
  fitted: Fitted
): Experiment {
  const masses = colliding.map((body) => motion.bodies[body].mass)
  const { setup, shifts } = setupOf(fitted, masses, stretches.before[0], stretches.after[1])
  const bodies = motion.bodies.map(({ name, mass, axes }, body) => {
    const index = colliding.indexOf(body)
    const ball = index < 0 ? {} : { ball: setup.balls[index].id }
    return { name, ...ball, ...(mass && { mass }), shift: shifts[index] ?? ZERO, axes }
  })
  const measured = { source, start: stretches.before[0], ...stretches, times: motion.times, bodies }
  return { ...withSetup(experiment, setup), measured: sealMeasured(measured) }
}

function setupOf(fitted: Fitted, given: readonly (number | undefined)[], start: number, end: number) {
  const { fit, passages } = fitted
  const time = fit.time.value
  const { track, normal, radius, places, shifts } = meetingOf(fitted, start, end)
  const onLine = ([x, y]: Vector): Vector => [x, track ? 0 : y]
  const { gravity, drag } = surroundingsOf(fitted)
  const ratio = fit.massRatio?.value ?? 1
  const firstMass = given[0] ?? (given[1] ? tidy(given[1] / ratio) : 1)
  const masses = [firstMass, given[1] ?? tidy(firstMass * ratio)]

  /** Each is taken back from the collision, so that the run arrives there just as it was measured. */
  function startOf(passage: Passage, body: number) {
    const lead = time - start
    const velocity = onLine(at(passage.before, 'velocity', time).value)
    const isFree = isMoving(passage, 'before') || gravity !== ZERO
    const isStill = !isFree && (drag > 0 || fit.bodies[body].before.every(isNil))
    if (isStill) return { position: tidied(places[body]), velocity: ZERO }
    const acceleration = add(onLine(gravity), scale(velocity, drag && -drag / magnitude(velocity)))
    return {
      position: tidied(
        subtract(places[body], scale(subtract(velocity, scale(acceleration, lead / 2)), lead))
      ),
      velocity: tidied(subtract(velocity, scale(acceleration, lead)))
    }
  }
  const starts = passages.map(startOf)
  // Until a burst they touch, and move as one.
  if (!fit.restitution)
    starts[1] = { ...starts[0], position: movedBy(starts[0].position, scale(normal, 2 * radius)) }
  const balls = withIds(
    passages.map(({ name }, body) => ({ name, ...starts[body], radius, mass: masses[body] }))
  )

  const restitution = Number(Math.min(Math.max(fit.restitution?.value ?? 1, 0), 1).toFixed(3))
  const isLone = passages.length === 1
  const stick = track && !isLone && restitution < 0.05 && (restitution === 0 || isNil(fit.restitution!))
  const touched = add(places[0], scale(normal, radius))
  const [from, to] = [-4, 4].map((radii) =>
    tidied(add(touched, scale(perpendicular(normal), radii * radius)))
  )
  const table = defaultsOf<NonNullable<Setup['table']>>('table')
  const unframed: Experiment = {
    ...EMPTY_EXPERIMENT,
    physics: {
      ...{ ...DEFAULT_PHYSICS, track, stick, gravity: tidied(onLine(gravity)) },
      ...(!stick && { [isLone ? 'wallRestitution' : 'restitution']: restitution })
    },
    ...(drag > 0 && { table: { ...table, friction: Number((drag / table.gravity).toPrecision(4)) } }),
    stop: { time: tidy(end - start) },
    balls,
    walls: withIds(isLone ? [{ from, to }] : []),
    ...(!fit.restitution && burstOf(fitted, balls, normal, start))
  }
  // The arena takes in the places where they end too.
  const ends = passages.map(({ after }, body) => {
    const [x, y] = after.states.map((_, axis) => after.path.placeAt(end - after.origin, axis))
    return [places[body], onLine(add([x, y], shifts[body]))].map((position) => ({ ...balls[body], position }))
  })
  return {
    setup: { ...unframed, arena: frameOf({ ...unframed, balls: [...balls, ...ends.flat()] }) },
    shifts
  }
}

/** Its energy is that of their parting, ½μw². */
function burstOf(
  { fit, passages }: Fitted,
  [a, b]: readonly (Ball & { mass: number })[],
  normal: Vector,
  start: number
) {
  const parting = closingOf(passages, 'after', normal, fit.time.value).value
  const energy = tidy((a.mass * b.mass * square(parting)) / (2 * (a.mass + b.mass)))
  const balls = [a.id, b.id] as const
  return { joined: [balls], bursts: withIds([{ time: tidy(fit.time.value - start), balls, energy }]) }
}

/** Carts on video have a y too, which only tells how high each was marked. */
const isAlongX = ({ fit }: Fitted) => {
  const fastest = (axis: number) =>
    Math.max(...fit.bodies.flatMap((body) => SIDES.map((side) => Math.abs(body[side][axis].value))))
  return fastest(1) < 0.02 * fastest(0)
}

/** Where the balls stand as they touch, and how far each body's positions must be moved to be there. */
function meetingOf(fitted: Fitted, start: number, end: number) {
  const { fit, passages } = fitted
  const track = isAlongX(fitted)
  const normal: Vector = track ? [Math.sign(fit.normal[0]), 0] : fit.normal
  const measured = passages.map((passage) => placeOf(passage, fit.time.value))
  const speeds = passages.flatMap((passage) => SIDES.map((side) => at(passage[side], 'velocity').size))
  const travel = Math.max(...speeds) * (end - start)
  const apart = measured[1] ? dot(subtract(measured[1], measured[0]), normal) : 0
  // Two sensors have different zeros, and a lone body shows no size at all.
  const showsSize = measured[1] && (!track || (apart > travel / 50 && apart < travel / 3))
  const radius = showsSize ? tidy(apart / 2) : Number((travel / 25).toPrecision(1))
  const first: Vector = [measured[0][0], track ? 0 : measured[0][1]]
  const places = [first, add(first, scale(normal, 2 * radius))]
  const shifts = measured.map((place, body) => {
    const [x, y] = subtract(places[body], place)
    return tidied([showsSize ? 0 : x, track ? y : 0])
  })
  return { track, normal, radius, places, shifts }
}

/** Drag opposes each body's motion, and Carom has one value of it. A slope, or a fall, pulls all one way. */
function surroundingsOf({ fit, passages }: Fitted): { gravity: Vector; drag: number } {
  const coasts = passages.flatMap((passage) =>
    SIDES.map((side) => {
      const { value, size } = at(passage[side], 'velocity')
      return {
        ...at(passage[side], 'acceleration'),
        against: isMoving(passage, side) ? scale(value, -1 / size) : ZERO
      }
    })
  )
  const misfitOf = (pull: (against: Vector) => Vector) =>
    sum(coasts.map(({ value, error, against }) => square(magnitude(subtract(value, pull(against))) / error)))
  const [x, y] = [0, 1].map(
    (axis) => combined(coasts.map(({ value, error }) => ({ value: value[axis], error })))!.value
  )
  const found = combined(fit.bodies.flatMap(({ drag }) => drag ?? []))
  const drag = found && !isNil(found) ? Math.max(found.value, 0) : 0
  const isPulled = 2 * misfitOf(() => [x, y]) + 16 < misfitOf((against) => scale(against, drag))
  return isPulled ? { gravity: [x, y], drag: 0 } : { gravity: ZERO, drag }
}
