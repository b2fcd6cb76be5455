import type { Pocketed } from '../../physics/simulation'
import type { Ball, Experiment } from '../experiment'
import { caughtUp } from '../gas/regions'
import { MIN_MAGNITUDE } from '../limits'
import type { Irreversible } from '../recording/irreversible'
import { ballAt, CHANGING, changingIn, onTrack } from '../setup/ball'
import { unlessStill, valueOf } from '../setup/field'
import { deleteObjects, NOTHING } from './objects'
import { listBalls, type Outcome, type Progress } from './outcome'
import { relax } from './room/relax'
import { separate } from './room/separate'
import { overlapping } from './room/makeRoom'
import { wallAt, wallsFrom } from './wallsLater'

/** A run at one instant: all that a new set-up needs to carry on from it. */
export interface Present {
  readonly time: number
  /** x, y, vx, vy of each ball. */
  readonly balls: Float64Array
  /** Each ball's roll about x and y and its spin, if balls can turn. */
  readonly turning?: Float64Array
  readonly pocketed?: readonly Pocketed[]
  /** Each wall's offset and velocity, if any wall moves. */
  readonly walls?: Float64Array
  readonly joined: readonly (readonly number[])[]
  /** Between balls, so far. */
  readonly collisions: number
  /** Why the run so far cannot be retraced, if it cannot. */
  readonly irreversible?: Irreversible
}

const STOP_SPENT = 'The run had reached its stop, and now has none.'

/** Makes an instant of the run into the set-up, so that the new run carries on from it. */
export function startFromHere(before: Experiment, present: Present, progress?: Progress): Outcome {
  const { time, joined } = present
  const moved = before.walls.map((wall, index) => wallAt(wall, index, present.walls))
  const { stop, ...rest } = before
  const fields = changingIn(before)
  const whole: Experiment = {
    ...rest,
    ...remainingStop(before, present),
    balls: before.balls.map((ball, i) =>
      adopt(ball, ballAt(ball, present.balls, i, present.turning, fields), before)
    ),
    walls: wallsFrom(before, time, present.walls, false),
    regions: before.regions.map((region) => caughtUp(before, region, moved)),
    joined: joined.map((group) => group.map((i) => before.balls[i].id)),
    // The state at a time includes every event at that time.
    bursts: before.bursts.filter((burst) => burst.time > time).map((b) => ({ ...b, time: b.time - time }))
  }
  const gone = present.pocketed?.map(({ ball }) => ball) ?? []
  const adopted = deleteObjects(whole, { ...NOTHING, balls: new Set(gone) })
  const adjustments = [
    ...(gone.length > 0 ? [`Left out ${listBalls(before, gone)}, which had been pocketed.`] : []),
    ...(whole.bursts.length < before.bursts.length ? ['Bursts that are over have been dropped.'] : []),
    ...(whole.walls.length < before.walls.length ? ['Walls that were taken away have been dropped.'] : []),
    ...(stop && !adopted.stop ? [STOP_SPENT] : [])
  ]
  if (before.physics.solver === 'stepped' || overlapping(adopted).length === 0) {
    return { experiment: adopted, adjustments }
  }
  const experiment = separate(relax(adopted, progress) ?? adopted, progress)
  if (!experiment) return { refusal: 'The balls are pressed too tightly together to start from here.' }
  return {
    experiment,
    adjustments: [
      ...adjustments,
      'Balls that were pressed together have been eased apart.',
      ...(before.physics.stiffness ? ['The energy that their squash held is left out.'] : [])
    ]
  }
}

const MOTIONS = CHANGING.filter(({ role }) => role === 'motion')

/** The ball with a change made to each number of its motion. */
function withMotion(ball: Ball, change: (part: number) => number): Ball {
  const changed: Record<string, unknown> = { ...ball }
  for (const field of MOTIONS) {
    const value = valueOf(ball, field.key) as number | number[] | undefined
    if (value === undefined) continue
    changed[field.key] = unlessStill(field, typeof value === 'number' ? change(value) : value.map(change))
    if (changed[field.key] === undefined) delete changed[field.key]
  }
  return changed as never
}

function adopt(was: Ball, now: Ball, { physics }: Experiment): Ball {
  const ball = withMotion(now, (part) => (Math.abs(part) < MIN_MAGNITUDE ? 0 : part))
  return physics.track ? onTrack(ball, was.position[1]) : ball
}

function remainingStop({ stop }: Experiment, { time, collisions }: Present): Pick<Experiment, 'stop'> {
  const timeLeft = (stop?.time ?? 0) - time
  const collisionsLeft = (stop?.collisions ?? 0) - collisions
  return timeLeft > 0
    ? { stop: { time: timeLeft } }
    : collisionsLeft > 0
      ? { stop: { collisions: collisionsLeft } }
      : {}
}

/** Subtracting from zero, unlike negating, never gives −0. */
export const reverseVelocities = (experiment: Experiment): Experiment => ({
  ...experiment,
  balls: experiment.balls.map((ball) => withMotion(ball, (part) => 0 - part)),
  walls: experiment.walls.map((wall) => (wall.speed ? { ...wall, speed: -wall.speed } : wall))
})

/** Starts from an instant of the run with every velocity reversed, and says whether that leads back to the start. */
export function reverseFromHere(before: Experiment, present: Present, progress?: Progress): Outcome {
  const { stop, ...endless } = before
  const outcome = startFromHere({ ...endless, bursts: [] }, present, progress)
  if ('refusal' in outcome) return outcome
  // The way back is no longer than the way here, so the stop leaves room for it. But a collision that has
  // ended the run would end the reversed one at once.
  const isSpent = present.collisions >= (stop?.collisions ?? Infinity)
  return {
    experiment: reverseVelocities({
      ...outcome.experiment,
      walls: wallsFrom(before, present.time, present.walls, true),
      ...(stop && !isSpent && { stop })
    }),
    adjustments: [
      'The run now starts from that instant, backwards.',
      // The reversed run is a new question for a class.
      ...(before.view.hideResults ? [] : [describeWayBack(present)]),
      ...(before.bursts.length > 0 ? ['Its bursts have been dropped.'] : []),
      ...(isSpent ? [STOP_SPENT] : []),
      ...outcome.adjustments
    ]
  }
}

const WAY_BACK: Record<Irreversible, string> = {
  inelastic: 'It will not retrace its steps through an inelastic hit: the lost energy does not come back.',
  friction: 'It will not retrace its steps: friction takes energy both ways, and gives none back.',
  damping: 'It will not retrace its steps: a spring’s damping takes energy both ways.',
  squashed: 'It will not retrace its steps: a set-up cannot begin in the middle of a soft collision.',
  thermal: 'It will not retrace its steps: a hot or cold wall sends each ball off at random.',
  takenAway: 'It will not retrace its steps: a wall that was taken away does not come back.',
  piston: 'It may not retrace its steps: a piston loses its energy when a side stops it.',
  pocket: 'It will not retrace its steps: a ball does not come back out of a pocket.',
  burst: 'It will not retrace its steps through a burst: the released energy is not taken back.',
  stepped: 'Frame by frame, it may not retrace its steps: contacts are found late in both directions.',
  simultaneous:
    'It may not retrace its steps through simultaneous hits: backwards, they can share out differently.',
  chaotic: 'It may retrace only its last few collisions: rounding grows several times over at each.'
}

const describeWayBack = ({ time, irreversible }: Present): string =>
  irreversible ? WAY_BACK[irreversible] : `It gets back to the start at ${Number(time.toPrecision(4))} s.`
