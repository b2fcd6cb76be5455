import type { Setup } from './experiment'

/** Which lines of the ledger and the plots have a part in an experiment. */
export interface Traits {
  readonly track: boolean
  readonly gravity: boolean
  readonly stepped: boolean
  readonly bursts: boolean
  /** There is something fixed to take momentum. */
  readonly walls: boolean
}

export function traitsOf({ physics: { track, gravity, solver }, arena, walls, pegs, bursts }: Setup): Traits {
  return {
    track,
    gravity: gravity[0] !== 0 || (!track && gravity[1] !== 0),
    stepped: solver === 'stepped',
    bursts: bursts.length > 0,
    walls: arena.boundary === 'walls' || walls.length + pegs.length > 0
  }
}
