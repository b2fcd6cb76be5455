import { arenaBox, contains } from './edits/bounds'
import type { Setup, Wall } from './experiment'
import { faultAt, quote } from './fault'

type Fault = [keys: string[], complaint: string]

const MOTIONS =
  'It must have "velocity", with "start" and "stop" if wanted; or else "amplitude" and "frequency", with "phase" if wanted.'

/** Throws if a wall's keys cannot go together, or a region has no area. */
export function checkWallsAndRegions(setup: Setup): void {
  setup.walls.forEach((wall, index) => {
    const fault = behaviourFault(wall) ?? motionFault(wall) ?? placeFault(wall, setup)
    if (fault) throw faultAt(setup, ['walls', index, ...fault[0]], fault[1], 'conflict')
  })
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
  if (stop !== undefined && stop < (start ?? 0))
    return [['motion', 'stop'], `is ${stop}. It must not come before the start, at ${start} s.`]
}

function placeFault(wall: Wall, { arena }: Setup): Fault | undefined {
  const end = wall.mass && (['from', 'to'] as const).find((end) => !contains(arenaBox(arena), wall[end]))
  if (end) return [[end], `is ${quote(wall[end])}. A free piston must lie within the arena.`]
}
