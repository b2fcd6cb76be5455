import type { Stepping, Table } from '../../physics/scene'
import type { Stop } from '../../physics/stop'
import type { Vector } from '../../physics/vector'
import type { Setup } from '../experiment'
import { INSTANT, LENGTH, MU, never, POINT, ROUGH, TEMPERATURE, unlessSpinning } from './common'
import type { AnyFields, Fields } from './field'
import { PHYSICS } from './physics'

export interface Arena {
  readonly width: number
  readonly height: number
  readonly origin: Vector
  readonly boundary: 'walls' | 'open' | 'periodic'
  readonly temperature?: number
}

export interface Averages {
  readonly settle?: number
}

export const ARENA: Fields<Arena> = {
  width: { ...LENGTH, label: 'Width', isPlaced: true, group: 'Arena', isOffered: never, about: 'In m.' },
  height: { ...LENGTH, label: 'Height', isPlaced: true, group: 'Arena', isOffered: never, about: 'In m.' },
  origin: {
    ...POINT,
    label: 'Origin',
    isPlaced: true,
    default: [0, 0],
    isOffered: never,
    about: 'The lower left corner [x, y], in m.'
  },
  boundary: {
    label: 'Boundary',
    isPlaced: true,
    type: 'choice',
    choices: { walls: 'Walls', open: 'Open', periodic: 'Wrap around' },
    default: 'walls',
    role: 'given',
    about: 'At its sides, balls bounce (walls), fly on (open) or wrap around (periodic).'
  },
  temperature: {
    ...TEMPERATURE,
    label: 'Sides’ temperature',
    isPlaced: true,
    isOffered: ({ arena }) => arena.temperature !== undefined,
    about: 'kT, in J. Each ball leaves the four sides as from a gas this hot.'
  }
}

const TABLE: Fields<Table> = {
  gravity: {
    ...ROUGH,
    label: 'Table gravity',
    type: 'number',
    unit: 'm/s²',
    positive: true,
    default: 9.81,
    role: 'given',
    about: 'Into the table, in m/s².'
  },
  friction: { ...MU, ...ROUGH, label: 'Table friction', default: 0.2, about: 'μ for sliding.' },
  rollingFriction: {
    ...MU,
    ...ROUGH,
    label: 'Rolling friction',
    default: 0.01,
    idle: unlessSpinning,
    about: 'μ for rolling.'
  },
  spinDecay: {
    ...ROUGH,
    label: 'Spin decay',
    type: 'number',
    unit: 'rad/s²',
    min: 0,
    default: 10.9,
    role: 'given',
    idle: unlessSpinning,
    about: 'The rate at which a ball’s spin falls, in rad/s².'
  }
}

const OF_STEPS = {
  isPlaced: true,
  role: 'given',
  idle: ({ physics }: Setup) => physics.solver === 'exact' && 'the solver is exact, and takes no steps.'
} as const

const STEPPING: Fields<Stepping> = {
  timeStep: {
    ...OF_STEPS,
    label: 'Time step',
    type: 'number',
    unit: 's',
    positive: true,
    default: 1 / 60,
    about: 'The length of a frame, in s.'
  },
  response: {
    ...OF_STEPS,
    label: 'Response',
    type: 'choice',
    choices: { impulse: 'Impulse', reflect: 'Plain reflection', code: 'My code' },
    default: 'impulse',
    about:
      'Exchange an impulse; mirror each ball’s own velocity, which breaks momentum; or call stepped.code.'
  },
  positionCorrection: {
    ...OF_STEPS,
    label: 'Position correction',
    type: 'flag',
    default: true,
    about: 'Move overlapping things apart until they just touch.'
  },
  approachTest: {
    ...OF_STEPS,
    label: 'Approach test',
    type: 'flag',
    default: true,
    about: 'Respond only to a pair that is closing. Without it, balls can cling.'
  },
  code: {
    ...OF_STEPS,
    label: 'Code',
    type: 'code',
    optional: true,
    about: 'JavaScript or TypeScript that declares function collide(a, b, e). It runs in a sandbox.'
  },
  codeInPixels: {
    ...OF_STEPS,
    label: 'Code works in pixels',
    value: ({ codeInPixels }) => codeInPixels ?? false,
    type: 'flag',
    optional: true,
    about: 'The code gets and gives pixels, 100 to the metre, with y downward.'
  }
}

const STOP: Fields<Stop> = {
  time: { ...INSTANT, label: 'Stop at', isPlaced: true, optional: true, about: 'At this time, in s.' },
  collisions: {
    label: 'Collisions between balls',
    isPlaced: true,
    type: 'whole',
    unit: '',
    min: 1,
    optional: true,
    role: 'given',
    about: 'Just after this many collisions between balls.'
  }
}

const AVERAGES: Fields<Averages> = {
  settle: {
    ...INSTANT,
    label: 'Settling time',
    isPlaced: true,
    optional: true,
    isOffered: never,
    about: 'They leave out the run up to this time, in s. By default a fifth of its length.'
  }
}

interface Section {
  readonly about: string
  readonly fields: AnyFields
  /** Whether a set-up can be without it. */
  readonly optional?: boolean
}

export type SectionKey = 'arena' | 'physics' | 'stepped' | 'table' | 'averages' | 'stop'

export const SECTIONS: Record<SectionKey, Section> = {
  arena: { fields: ARENA, about: 'The rectangle that the experiment takes place in.' },
  physics: { fields: PHYSICS, about: 'The rules of the run.' },
  stepped: { fields: STEPPING, about: 'For the stepped solver. The exact one ignores them.' },
  table: { fields: TABLE, optional: true, about: 'Lays the arena on a level surface, seen from above.' },
  averages: { fields: AVERAGES, optional: true, about: 'Of a gas, in the lab sheet and in sweeps.' },
  stop: { fields: STOP, optional: true, about: 'Where a run ends.' }
}

export const SECTION_KEYS = Object.keys(SECTIONS) as SectionKey[]

/** The sections that say how a run goes, and not only how far. */
export const RULE_KEYS = SECTION_KEYS.filter((key) => key !== 'stop')

export function defaultsOf<Section>(section: SectionKey): Section {
  const given = Object.entries(SECTIONS[section].fields).filter(([, field]) => 'default' in field)
  return Object.fromEntries(given.map(([key, field]) => [key, field.default])) as Section
}
