import type { Stepping } from '../physics/scene'
import type { Stop } from '../physics/stop'
import { magnitude, type Vector } from '../physics/vector'
import type { LabRun, Sealed, SheetChoices, Sweep } from './lab/records'

/**
 * The document, keyed as in the file, with every default filled in. It is never changed in place, so an
 * edit can be told by comparing references.
 */
export interface Experiment extends Setup {
  /** For text editors. Carom only keeps it. */
  readonly $schema?: string
  readonly title: string
  readonly notes: string
  readonly view: View
  readonly sheet: SheetChoices
  readonly runs: readonly LabRun[]
  readonly sweeps: readonly Sealed<Sweep>[]
}

/** The state at t = 0 and the rules: all that a run depends on. */
export interface Setup {
  readonly arena: Arena
  readonly physics: Physics
  /** Kept, but without effect, while the solver is exact. */
  readonly stepped: Stepping
  readonly stop?: Stop
  readonly balls: readonly Ball[]
  readonly walls: readonly Wall[]
  readonly pegs: readonly Peg[]
  /** Groups that start stuck together, each a list of ball names. */
  readonly joined: readonly (readonly string[])[]
  readonly bursts: readonly Burst[]
}

export const SETUP_KEYS = [
  'arena',
  'physics',
  'stepped',
  'stop',
  'balls',
  'walls',
  'pegs',
  'joined',
  'bursts'
] as const

export function setupOf({ arena, physics, stepped, stop, balls, walls, pegs, joined, bursts }: Setup): Setup {
  return { arena, physics, stepped, ...(stop && { stop }), balls, walls, pegs, joined, bursts }
}

/** The experiment with another set-up, and its own title, notes and kept work. */
export const withSetup = ({ stop, ...experiment }: Experiment, setup: Setup): Experiment => ({
  ...experiment,
  ...setupOf(setup)
})

export interface Arena {
  readonly width: number
  readonly height: number
  readonly origin: Vector
  readonly boundary: 'walls' | 'open' | 'periodic'
}

export interface Physics {
  readonly solver: 'exact' | 'stepped'
  readonly restitution: number
  readonly wallRestitution: number
  readonly gravity: Vector
  readonly density: number
  readonly stick: boolean
  readonly track: boolean
}

/** How a teacher wants the window to open. */
export interface View {
  readonly hideResults: boolean
  readonly simple: boolean
}

export interface Ball {
  readonly name: string
  readonly position: Vector
  readonly velocity: Vector
  readonly radius: number
  /** Absent while mass follows area. */
  readonly mass?: number
  readonly restitution?: number
  readonly color?: string
  readonly kind?: string
}

export interface Wall {
  readonly name?: string
  readonly from: Vector
  readonly to: Vector
  readonly restitution?: number
}

export interface Peg {
  readonly name?: string
  readonly position: Vector
  readonly radius: number
  readonly restitution?: number
}

export interface Burst {
  readonly time: number
  readonly balls: readonly [string, string]
  readonly energy: number
}

export const massOf = ({ mass, radius }: Pick<Ball, 'mass' | 'radius'>, { density }: Physics): number =>
  mass ?? density * Math.PI * radius * radius

export const largestRadius = (circles: readonly { readonly radius: number }[]): number =>
  circles.reduce((most, { radius }) => Math.max(most, radius), 0)

export const topSpeed = (balls: readonly Ball[]): number =>
  balls.reduce((most, { velocity }) => Math.max(most, magnitude(velocity)), 0)
