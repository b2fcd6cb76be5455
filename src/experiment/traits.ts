import type { Setup } from './experiment'
import { hasFriction } from './setup/friction'

/** Which lines of the ledger and the plots have a part in an experiment. */
export interface Traits {
  readonly track: boolean
  readonly gravity: boolean
  readonly stepped: boolean
  readonly bursts: boolean
  /** There is something fixed to take momentum. */
  readonly walls: boolean
  readonly spin: boolean
  readonly table: boolean
  /** Of a table, or of any surface. */
  readonly friction: boolean
  readonly pockets: boolean
  readonly links: boolean
  /** Some link has a fixed end. */
  readonly pivots: boolean
  /** Some spring has damping. */
  readonly damped: boolean
  readonly soft: boolean
  /** There is something to store energy: a spring, or soft contact. */
  readonly elastic: boolean
  /** Some wall moves, and some wall or side is hot or cold. */
  readonly work: boolean
  readonly heat: boolean
}

export function traitsOf(setup: Setup): Traits {
  const { physics, arena, walls, pegs, pockets, links, bursts } = setup
  const { track, gravity, solver, spin } = physics
  const table = setup.table !== undefined
  const soft = physics.stiffness !== undefined
  return {
    track,
    gravity: gravity[0] !== 0 || (!track && gravity[1] !== 0),
    stepped: solver === 'stepped',
    bursts: bursts.length > 0,
    walls: arena.boundary === 'walls' || walls.length + pegs.length > 0,
    spin,
    table,
    friction: table || hasFriction(setup),
    pockets: pockets.length > 0,
    links: links.length > 0,
    pivots: links.some(({ from, to }) => typeof from !== typeof to),
    damped: links.some(({ damping }) => damping),
    soft,
    elastic: soft || links.some(({ kind }) => kind === 'spring'),
    work: walls.some(({ motion, mass }) => motion ?? mass),
    heat: [arena, ...walls].some(({ temperature }) => temperature)
  }
}
