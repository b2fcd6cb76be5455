import { arenaBox, contains } from './edits/bounds'
import type { Setup, Wall } from './experiment'
import { ExperimentError, faultAt, quote } from './fault'
import { canMove } from './setup/wall'

/** Every ball's path is checked against each of them. */
const MAX_MOVING_WALLS = 200

type Fault = [keys: string[], complaint: string]

const MOTIONS =
  'It must have "velocity", with "start" and "stop" if wanted; or else "amplitude" and "frequency", with "phase" if wanted.'

/** Throws if a wall's keys cannot go together, or a region has no area. */
export function checkWallsAndRegions(setup: Setup): void {
  setup.walls.forEach((wall, index) => {
    const fault = behaviourFault(wall) ?? motionFault(wall) ?? placeFault(wall, setup)
    if (fault) throw faultAt(setup, ['walls', index, ...fault[0]], fault[1], 'conflict')
  })
  const moving = setup.walls.filter(canMove).length
  if (moving > MAX_MOVING_WALLS)
    throw new ExperimentError(
      'limit',
      `There are ${moving} walls that move. The limit is ${MAX_MOVING_WALLS}.`
    )
  const flat = setup.regions.findIndex(({ from, to }) => from[0] === to[0] || from[1] === to[1])
  const complaint = 'has no area. Its corners must differ in both x and y.'
  if (flat >= 0) throw faultAt(setup, ['regions', flat], complaint, 'conflict')
}

function behaviourFault({ motion, mass, force, speed, temperature }: Wall): Fault | undefined {
  const cannot = (key: string, reason: string): Fault => [[key], `cannot be honoured: ${reason}`]
  if (motion && mass) return cannot('mass', 'a wall is either driven or free. Do without "motion" or "mass".')
  if (temperature && (motion || mass))
    return cannot(
      'temperature',
      `a hot or cold wall stands still. Do without "${motion ? 'motion' : 'mass'}".`
    )
  if (!mass && (force ?? speed) !== undefined)
    return cannot(force === undefined ? 'speed' : 'force', 'only a free piston has that. Give it a "mass".')
}

function motionFault({ motion }: Wall): Fault | undefined {
  if (!motion) return
  const { velocity, start, stop, amplitude, frequency, phase } = motion
  const isSteady = velocity && (amplitude ?? frequency ?? phase) === undefined
  const isShaking = amplitude && frequency && (velocity ?? start ?? stop) === undefined
  if (!isSteady && !isShaking) return [['motion'], `is neither steady nor shaking. ${MOTIONS}`]
  if (stop !== undefined && stop <= (start ?? 0))
    return [['motion', 'stop'], `is ${stop}. It must come after the start, at ${start ?? 0} s.`]
}

function placeFault(wall: Wall, { arena }: Setup): Fault | undefined {
  const end = wall.mass && (['from', 'to'] as const).find((end) => !contains(arenaBox(arena), wall[end]))
  if (end) return [[end], `is ${quote(wall[end])}. A free piston must lie within the arena.`]
}
