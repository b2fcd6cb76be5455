import type { Vector } from '../../physics/vector'
import { MAX_FIXED } from '../limits'
import { FIXED_FRICTION, FIXED_RESTITUTION, INSTANT, NAME, POINT, TEMPERATURE } from './common'
import type { Fields, Identified, Kind } from './field'
import { wallFault } from './wallFaults'

/** It has a velocity, or else an amplitude and a frequency. */
export interface WallMotion {
  readonly velocity?: Vector
  readonly start?: number
  readonly stop?: number
  readonly amplitude?: Vector
  readonly frequency?: number
  readonly phase?: number
}

export interface Wall extends Identified {
  readonly name?: string
  readonly from: Vector
  readonly to: Vector
  readonly restitution?: number
  readonly friction?: number
  readonly motion?: WallMotion
  readonly mass?: number
  readonly force?: number
  readonly speed?: number
  readonly temperature?: number
  readonly until?: number
}

/** What a wall does. Any of these can also be taken away. */
export const BEHAVIOURS = {
  fixed: 'Stands still',
  steady: 'Moves steadily',
  shaking: 'Shakes',
  piston: 'Free piston',
  thermal: 'Hot or cold'
}

export type Behaviour = keyof typeof BEHAVIOURS

export function behaviourOf({ motion, mass, temperature }: Wall): Behaviour {
  if (motion) return motion.velocity ? 'steady' : 'shaking'
  return mass !== undefined ? 'piston' : temperature !== undefined ? 'thermal' : 'fixed'
}

export const canMove = ({ motion, mass }: Wall): boolean => motion !== undefined || mass !== undefined

export const acts = (wall: Wall): boolean => behaviourOf(wall) !== 'fixed' || wall.until !== undefined

const only = (behaviour: Behaviour) =>
  ({ optional: true, role: 'given', isFor: (wall: Wall) => behaviourOf(wall) === behaviour }) as const

const STEADY = { optional: true, role: 'given', isFor: ({ velocity }: WallMotion) => !!velocity } as const
const SHAKING = { ...STEADY, isFor: ({ velocity }: WallMotion) => !velocity } as const

const MOTION: Fields<WallMotion> = {
  velocity: { ...STEADY, label: 'Velocity', type: 'vector', unit: 'm/s', about: '[x, y], in m/s.' },
  start: { ...INSTANT, ...STEADY, label: 'Starts at', about: 'It stands still until this time, in s.' },
  stop: { ...INSTANT, ...STEADY, label: 'Stops at', about: 'It stands still from this time on, in s.' },
  amplitude: {
    ...SHAKING,
    label: 'Amplitude',
    type: 'vector',
    unit: 'm',
    about: '[x, y], in m. The wall is offset by amplitude × sin 2πft.'
  },
  frequency: {
    ...SHAKING,
    label: 'Frequency',
    type: 'number',
    unit: 'Hz',
    positive: true,
    value: ({ frequency }) => frequency,
    about: 'f, in Hz.'
  },
  phase: {
    ...SHAKING,
    label: 'Phase',
    type: 'number',
    unit: '°',
    min: -360,
    max: 360,
    value: ({ amplitude, phase = 0 }) => amplitude && phase,
    about: 'How far through its cycle it starts, in degrees. It still starts at from and to.'
  }
}

/** A hot or cold wall sends each ball off afresh. */
const hasSurface = ({ temperature }: Wall) => temperature === undefined

export const WALL: Kind<Wall> = {
  noun: 'wall',
  about: 'Segments of no thickness.',
  most: MAX_FIXED,
  faultOf: wallFault,
  varied: { keys: ['force', 'motion', 'temperature', 'mass', 'speed', 'until'], isFor: acts },
  fields: {
    name: NAME,
    from: { ...POINT, label: 'From', about: 'One end: [x, y], in m.' },
    to: { ...POINT, label: 'To', about: 'The other end: [x, y], in m.' },
    restitution: { ...FIXED_RESTITUTION, isFor: hasSurface },
    friction: { ...FIXED_FRICTION, isFor: hasSurface },
    motion: {
      label: 'Motion',
      type: 'parts',
      parts: MOTION,
      optional: true,
      role: 'given',
      about: 'Drives it: at a velocity, or with an amplitude and a frequency.'
    },
    mass: {
      ...only('piston'),
      label: 'Mass',
      type: 'number',
      unit: 'kg',
      positive: true,
      value: ({ mass }) => mass,
      about: 'Makes it a free piston, in kg. It slides along its normal, to the left of from → to.'
    },
    force: {
      ...only('piston'),
      label: 'Load',
      type: 'number',
      unit: 'N',
      value: ({ mass, force = 0 }) => mass && force,
      about: 'The constant force on a piston, along its normal, in N. By default 0.'
    },
    speed: {
      ...only('piston'),
      label: 'Starting velocity',
      type: 'number',
      unit: 'm/s',
      value: ({ mass, speed = 0 }) => mass && speed,
      about: 'A piston’s velocity at the start, along its normal, in m/s. By default 0.'
    },
    temperature: {
      ...TEMPERATURE,
      ...only('thermal'),
      value: ({ temperature }) => temperature,
      about: 'kT, in J. Each ball leaves it as from a gas this hot.'
    },
    until: { ...INSTANT, label: 'Taken away at', optional: true, about: 'When it is taken away, in s.' }
  }
}
