import { distance } from '../edits/geometry'
import type { Setup, Wall } from '../experiment'
import { MIN_MAGNITUDE } from '../limits'
import type { Fault } from './field'

const MOTIONS =
  'It must have "velocity", with "start" and "stop" if wanted; or else "amplitude" and "frequency", with "phase" if wanted.'

export const wallFault = (wall: Wall, setup: Setup): Fault | undefined =>
  behaviourFault(wall) ?? motionFault(wall) ?? placeFault(wall, setup)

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
    return [
      ['motion', 'stop'],
      `is ${stop}. It must come after the start, at ${start ?? 0} s.`,
      'It must stop after it starts.'
    ]
}

function placeFault(wall: Wall, { arena: { origin, width, height } }: Setup): Fault | undefined {
  if (distance(wall.from, wall.to) < MIN_MAGNITUDE)
    return [
      [],
      'has no length. Its "from" and "to" must be different points.',
      'A wall’s ends must be different points.'
    ]
  const isOutside = (part: number, axis: number) =>
    part < origin[axis] || part > origin[axis] + [width, height][axis]
  const end = wall.mass && (['from', 'to'] as const).find((end) => wall[end].some(isOutside))
  const rule = 'A free piston must lie within the arena.'
  if (end) return [[end], `is [${wall[end].join(', ')}]. ${rule}`, rule]
}
