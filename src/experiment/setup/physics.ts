// The settings of `physics`: the rules of the run.
import type { Vector } from '../../physics/vector'
import type { Setup } from '../experiment'
import { traitsOf } from '../traits'
import { FLAG, INERTIA, MU, never, ROUGH, SHARE, STIFFNESS } from './common'
import type { Fields } from './field'
import { ballFrictionNote, hasFriction, wallFrictionNote } from './friction'

export interface Physics {
  readonly solver: 'exact' | 'stepped'
  readonly restitution: number
  readonly wallRestitution: number
  readonly gravity: Vector
  readonly density: number
  readonly stick: boolean
  /** Absent while contact is rigid. */
  readonly stiffness?: number
  readonly track: boolean
  readonly friction: number
  readonly wallFriction: number
  readonly spin: boolean
  readonly inertia: number
  readonly grip: number
  readonly seed?: number
}

const isExact = ({ physics }: Setup) => physics.solver === 'exact'

const canLoseSpeed = ({ physics, stepped }: Setup) =>
  physics.solver === 'exact' || stepped.response !== 'reflect'

export const PHYSICS: Fields<Physics> = {
  solver: {
    label: 'Solver',
    isPlaced: true,
    type: 'choice',
    choices: { exact: 'Exact', stepped: 'Frame by frame' },
    default: 'exact',
    role: 'given',
    about: 'Find the exact time of each impact, or go frame by frame as games do.'
  },
  restitution: {
    ...SHARE,
    label: 'Restitution',
    isPlaced: true,
    default: 1,
    // Balls that stick part at no speed, whatever is held for when they bounce again.
    value: ({ stick, restitution }) => (stick ? 0 : restitution),
    idle: ({ physics }) => physics.stick && 'the balls stick, so they have no restitution.',
    isOffered: canLoseSpeed,
    about: 'Between balls; 1 is elastic.'
  },
  wallRestitution: {
    ...SHARE,
    label: 'Wall restitution',
    isPlaced: true,
    default: 1,
    isOffered: (setup) => canLoseSpeed(setup) && traitsOf(setup).walls,
    about: 'Between a ball and a side, wall or peg.'
  },
  gravity: {
    label: 'Gravity',
    isPlaced: true,
    type: 'vector',
    unit: 'm/s²',
    default: [0, 0],
    role: 'given',
    isOffered: ({ arena, table }) => arena.boundary !== 'periodic' && !table,
    about: '[x, y], in m/s². Earth’s is [0, -9.81].'
  },
  density: {
    label: 'Density',
    type: 'number',
    unit: 'kg/m²',
    positive: true,
    default: 10,
    role: 'given',
    isOffered: never,
    about: 'In kg/m², for balls with no mass of their own.'
  },
  stick: {
    ...FLAG,
    label: 'Sticking',
    isPlaced: true,
    default: false,
    about: 'Balls that collide stay joined.'
  },
  stiffness: {
    ...STIFFNESS,
    isPlaced: true,
    optional: true,
    isOffered: ({ physics }) => physics.stiffness !== undefined,
    about: 'In N/m. It makes every contact soft, so that a collision takes time.'
  },
  track: {
    ...FLAG,
    label: 'Dimensions',
    isPlaced: true,
    choices: { true: '1D', false: '2D' },
    default: false,
    about: 'One dimension: all balls share one y, and keep it.'
  },
  friction: {
    ...MU,
    ...ROUGH,
    label: 'Ball friction',
    default: 0,
    isOffered: isExact,
    note: ballFrictionNote,
    about: 'Coulomb’s μ between balls.'
  },
  wallFriction: {
    ...MU,
    ...ROUGH,
    label: 'Wall friction',
    note: wallFrictionNote,
    default: 0,
    isOffered: (setup) => isExact(setup) && traitsOf(setup).walls,
    about: 'Coulomb’s μ between a ball and a side, wall or peg.'
  },
  spin: {
    ...FLAG,
    ...ROUGH,
    label: 'Balls can spin',
    default: false,
    about: 'Without it, balls slide like blocks.'
  },
  inertia: {
    ...INERTIA,
    ...ROUGH,
    default: 0.4,
    about: 'I / mr²: 0.4 for a ball, 0.5 a disc, 2/3 a shell, 1 a ring.'
  },
  grip: {
    ...SHARE,
    ...ROUGH,
    label: 'Grip',
    default: 0,
    idle: (setup) => !hasFriction(setup) && 'every surface is smooth.',
    about: 'The share of the slip that an impact can reverse. A superball has nearly 1. It needs friction.'
  },
  seed: {
    label: 'Seed',
    type: 'whole',
    unit: '',
    min: 0,
    optional: true,
    role: 'given',
    value: ({ seed = 1 }) => seed,
    idle: (setup) => !traitsOf(setup).heat && 'no wall is hot or cold.',
    isOffered: never,
    about: 'Fixes the random draws of hot and cold walls. By default 1.'
  }
}
