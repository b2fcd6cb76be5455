import { withPaths } from '../assignment/quotes'
import { scale, subtract, type Vector } from '../../physics/vector'
import { withSheetFollowing } from '../analysis/edits'
import type { Experiment } from '../experiment'
import { ballIn, freeNames } from '../names'
import { turningAt } from '../pool/cue'
import { relinked } from '../setup/ids'
import { grownToHold } from './arena'
import { boxOf, middleOf, trackLine } from './bounds'
import { movedBy } from './geometry'
import { shiftObjects } from './move'
import { addObjects, NOTHING, updateMany, updateObject } from './objects'
import { roomMade, type Outcome, type Progress } from './outcome'
import { settle } from './room/makeRoom'
import { nearestShift } from './room/nearestShift'
import { separate } from './room/separate'
import { shapesOf } from './room/shapes'

/** Adds a ball at rest, as near to a point as there is room. */
export function addBall(experiment: Experiment, [x, y]: Vector, radius: number): Experiment | undefined {
  const { balls, physics } = experiment
  const position: Vector = [x, physics.track ? trackLine(experiment) : y]
  const ball = { name: freeNames(balls).next().value, position, velocity: [0, 0] as const, radius }
  return settle(addObjects(experiment, 'balls', [ball]), [balls.length])
}

/** A ball that grows onto something moves to just touching it. Undefined if it has no room. */
export function resizeBall(experiment: Experiment, index: number, radius: number): Experiment | undefined {
  return settle(updateObject(experiment, 'balls', index, { radius }), [index])
}

function setRadius(experiment: Experiment, index: number, radius: number): Outcome {
  // A track's height cannot be set, so it must not be what stands in the way.
  const [x, y] = experiment.balls[index].position
  const arena = experiment.physics.track
    ? grownToHold(experiment.arena, { min: [x, y - radius], max: [x, y + radius] })
    : experiment.arena
  const resized = resizeBall({ ...experiment, arena }, index, radius)
  return roomMade(experiment, resized, 'There is no room for a ball that large.')
}

/** Balls that grow onto something move to where they have room. */
export function setRadii(
  experiment: Experiment,
  { indices, radius }: { indices: readonly number[]; radius: number },
  progress?: Progress
): Outcome {
  if (indices.length === 1) return setRadius(experiment, indices[0], radius)
  const resized = updateMany(experiment, 'balls', indices, () => ({ radius }))
  const placed = scaledShape(experiment, resized, indices) ?? resized
  return roomMade(experiment, separate(placed, progress), 'There is no room for balls that large.')
}

/** A rack or a row of equal balls grows as a whole, about its centre. Undefined for others, or with no room. */
function scaledShape(before: Experiment, resized: Experiment, indices: readonly number[]) {
  const balls = indices.map((index) => before.balls[index])
  const growth = resized.balls[indices[0]].radius / balls[0].radius
  if (growth <= 1 || balls.some(({ radius }) => radius !== balls[0].radius)) return undefined
  if (shapesOf(relinked({ ...before, balls, joined: [] }, 'id', 'id'))[0]?.length !== balls.length)
    return undefined
  const objects = { ...NOTHING, balls: new Set(indices) }
  const centre = middleOf(boxOf(before, objects, true))
  const scaled = updateMany(resized, 'balls', indices, ({ position }) => ({
    position: movedBy(centre, scale(subtract(position, centre), growth))
  }))
  const shift = nearestShift(scaled, objects, [0, 0])
  return shift && shiftObjects(scaled, objects, shift)
}

/** On a table where balls roll, the cue's tip keeps its place. */
export function setVelocity(experiment: Experiment, index: number, [x, y]: Vector): Experiment {
  const velocity: Vector = [x, experiment.physics.track ? 0 : y]
  const turning = turningAt(velocity, experiment.balls[index], experiment)
  return updateObject(experiment, 'balls', index, { velocity, ...turning })
}

export function renameBall(experiment: Experiment, index: number, name: string): Outcome {
  const { balls } = experiment
  const old = balls[index].name
  if (name === old) return { experiment, adjustments: [] }
  if (name === '') return { refusal: 'A ball needs a name.' }
  if (balls.some((ball) => ball.name === name)) return { refusal: `Another ball is named ${name}.` }
  return { experiment: renameBalls(experiment, new Map([[old, name]])), adjustments: [] }
}

/** From old names to new ones. The lab sheet and an assignment go on reading the same balls. */
export function renameBalls(experiment: Experiment, names: ReadonlyMap<string, string>): Experiment {
  const { balls, assignment } = experiment
  const inPath = (path: string): string => {
    if (path.startsWith('end.')) return `end.${inPath(path.slice('end.'.length))}`
    const { ball, rest } = ballIn(experiment, path) ?? {}
    return ball && names.has(ball.name) ? `balls.${names.get(ball.name)}.${rest}` : path
  }
  return {
    ...withSheetFollowing(experiment, names),
    balls: balls.map((ball) => (names.has(ball.name) ? { ...ball, name: names.get(ball.name)! } : ball)),
    ...(assignment && { assignment: withPaths(assignment, inPath) })
  }
}
