import type { Experiment } from '../experiment'
import { onTrack } from '../setup/ball'
import { grownToHold } from './arena'
import { trackLine } from './bounds'
import { alsoAdjusted, roomMade, type Outcome, type Progress } from './outcome'
import { separate } from './room/separate'
import { setPhysics } from './settings'

const NO_FIT = 'The balls would not all fit on one line.'

/** Switches between one dimension and two. In one, all balls stand on a line and move along it. */
export function setTrack(experiment: Experiment, track: boolean, progress?: Progress): Outcome {
  const switched = setPhysics(experiment, { track })
  if (!track) return { experiment: switched, adjustments: [] }

  const { balls, arena, physics } = experiment
  const isLinedUp = balls.every(({ position }) => position[1] === trackLine(experiment))
  const y = isLinedUp ? trackLine(experiment) : arena.origin[1] + arena.height / 2
  const lined = { ...switched, balls: balls.map((ball) => onTrack(ball, y)) }
  const adjustments = [
    ...(isLinedUp ? [] : ['The balls now stand on one line.']),
    ...(balls.some(({ velocity }) => velocity[1] !== 0) ? ['Velocities keep only their x part.'] : []),
    ...(physics.gravity[1] !== 0 ? ['Downward gravity does not act on a track.'] : [])
  ]

  const length = balls.reduce((sum, { radius }) => sum + 2 * radius, 0)
  const fits = length <= arena.width || (arena.boundary === 'open' && isLinedUp)
  const settled = fits ? separate(lined, progress) : undefined
  if (settled) return alsoAdjusted(adjustments, roomMade(lined, settled, NO_FIT))

  const spread = separate(spreadOut(lined, 1.5 * length), progress)
  if (!spread) return { refusal: NO_FIT }
  const grown = spread.arena === arena ? [] : ['The arena has grown to hold them.']
  return {
    experiment: spread,
    adjustments: [...adjustments, 'The balls are spread along the track.', ...grown]
  }
}

/** Spaces the balls in their order from left to right, along a track of at least this length. */
function spreadOut(experiment: Experiment, length: number): Experiment {
  const { origin } = experiment.arena
  const arena = grownToHold(experiment.arena, { min: origin, max: [origin[0] + length, origin[1]] })
  const balls = [...experiment.balls]
  const stretch = arena.width / balls.reduce((sum, { radius }) => sum + radius, 0)
  let left = origin[0]
  for (const index of [...balls.keys()].sort((a, b) => balls[a].position[0] - balls[b].position[0])) {
    const { position, radius } = balls[index]
    balls[index] = { ...balls[index], position: [left + (stretch * radius) / 2, position[1]] }
    left += stretch * radius
  }
  return { ...experiment, arena, balls }
}
