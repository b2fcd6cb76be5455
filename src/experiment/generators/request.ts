import type { Box } from '../../physics/boxTree'
import type { Ball, Peg } from '../experiment'
import { MAX_MAGNITUDE, MAX_MASS, MIN_MAGNITUDE, MIN_MASS } from '../limits'
import type { New } from '../setup/ids'

export const PATTERNS = ['gas', 'lattice', 'rack', 'row', 'pegs'] as const
export type Pattern = (typeof PATTERNS)[number]

export type Region = Readonly<Box>

/** With neither `count` nor `areaFraction`, a pattern fills the region. A gas needs one of them. */
export interface FillRequest {
  readonly pattern: Pattern
  readonly radius: number
  /** For a gas of mixed sizes, spread evenly from `radius` up to this. */
  readonly maxRadius?: number
  readonly count?: number
  /** The share of the region's free area to cover; on a track, of its free length. */
  readonly areaFraction?: number
  /** Between neighbouring surfaces. Without it, a rack touches, and the others spread over the region. */
  readonly gap?: number
  /** Without it, mass follows area. */
  readonly mass?: number
  /** One speed for all, in random directions. */
  readonly speed?: number
  /** kT, in J, for Maxwell–Boltzmann velocities: the mean kinetic energy of a ball, or twice it on a track. */
  readonly temperature?: number
  readonly seed?: number
  readonly kind?: string
  readonly color?: string
}

/** Only what is new. */
export interface Filled {
  readonly balls: New<Ball>[]
  readonly pegs: New<Peg>[]
}

export class FillError extends Error {
  constructor(
    message: string,
    /** A count with which the same request succeeds, if the fault was that too many were asked for. */
    readonly fits?: number
  ) {
    super(message)
  }
}

export function checkRequest(request: FillRequest): void {
  const { pattern, radius, maxRadius = radius } = request
  const ranges = [
    ['radius', radius, MIN_MAGNITUDE, MAX_MAGNITUDE],
    ['largest radius', maxRadius, radius, MAX_MAGNITUDE],
    ['area fraction', request.areaFraction, 0, 1],
    ['gap', request.gap, 0, MAX_MAGNITUDE],
    ['mass', request.mass, MIN_MASS, MAX_MASS],
    ['speed', request.speed, 0, MAX_MAGNITUDE],
    ['temperature', request.temperature, 0, MAX_MASS]
  ] as const
  for (const [name, value, least, most] of ranges) {
    if (value === undefined || (value >= least && value <= most)) continue
    throw new FillError(`The ${name} is ${value}. It must be from ${least} to ${most}.`)
  }

  const has = (key: keyof FillRequest) => request[key] !== undefined
  const ballKeys = ['mass', 'speed', 'temperature', 'kind', 'color'] as const
  const rules = [
    [
      has('count') && !(Number.isInteger(request.count) && request.count! > 0),
      'The count must be a whole number, 1 or more.'
    ],
    [has('seed') && !Number.isInteger(request.seed), 'The seed must be a whole number.'],
    [has('count') && has('areaFraction'), 'Give a count or an area fraction, not both.'],
    [has('speed') && has('temperature'), 'Give a speed or a temperature, not both.'],
    [pattern === 'gas' && !has('count') && !has('areaFraction'), 'A gas needs a count or an area fraction.'],
    [pattern === 'gas' && has('gap'), 'A gas has no fixed gap. Give its count or its area fraction.'],
    [pattern !== 'gas' && maxRadius !== radius, 'Only a gas can have mixed sizes.'],
    [pattern === 'pegs' && ballKeys.some(has), 'Pegs have no mass, speed, temperature, kind or colour.']
  ] as const
  for (const [isBroken, message] of rules) if (isBroken) throw new FillError(message)
}
