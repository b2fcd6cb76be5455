// What the fields of several kinds have in common.
import type { Setup } from '../experiment'
import { KT } from '../shownUnits'
import { frictionNote } from './friction'

export const LENGTH = { type: 'number', unit: 'm', positive: true, role: 'given' } as const
export const POINT = { type: 'point', unit: 'm', role: 'given' } as const
export const SHARE = { type: 'number', unit: '', min: 0, max: 1, role: 'given' } as const
export const MU = { type: 'number', unit: '', min: 0, role: 'given' } as const
export const INSTANT = { type: 'number', unit: 's', min: 0, role: 'given' } as const
export const FLAG = { type: 'flag', role: 'given' } as const
export const WORDS = { type: 'text', optional: true, role: 'look' } as const
export const ROUGH = { isOfFriction: true }

export const never = () => false

export const NAME = { ...WORDS, label: 'Name', about: 'What tables call it.' }
export const CENTRE = { ...POINT, label: 'Centre', symbol: '', about: 'Of the centre: [x, y], in m.' }
export const RADIUS = { ...LENGTH, label: 'Radius', aliases: ['r', 'rayon', 'radio'], about: 'In m.' }

export const TEMPERATURE = {
  label: 'Temperature',
  type: 'number',
  unit: KT,
  positive: true,
  optional: true,
  role: 'given'
} as const

export const STIFFNESS = {
  label: 'Stiffness',
  type: 'number',
  unit: 'N/m',
  positive: true,
  role: 'given'
} as const

export const FIXED_RESTITUTION = {
  ...SHARE,
  label: 'Restitution',
  optional: true,
  inPlaceOf: 'wallRestitution',
  about: 'Its own, in place of physics.wallRestitution.'
} as const

export const FIXED_FRICTION = {
  ...MU,
  label: 'Friction',
  optional: true,
  inPlaceOf: 'wallFriction',
  note: frictionNote,
  about: 'Its own, in place of physics.wallFriction.'
} as const

export const unlessSpinning = ({ physics }: Setup): string | false =>
  !physics.spin && 'the balls cannot spin.'

export const INERTIA = {
  label: 'Inertia',
  type: 'number',
  unit: '',
  positive: true,
  max: 1,
  role: 'given',
  presets: { label: 'Shape', values: { Ball: 0.4, Disc: 0.5, Shell: 2 / 3, Ring: 1 } },
  idle: unlessSpinning
} as const
